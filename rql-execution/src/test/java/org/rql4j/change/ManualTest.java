package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.change.Shop.Order;
import org.rql4j.change.Shop.Size;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** The examples of docs/changes.md. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root", ".."));
  private static final Path SOURCES = ROOT.resolve("rql-execution/src/test/java/org/rql4j/change");

  private final Shop shop = new Shop();

  private static List<String> blocks(String language) throws IOException {
    String page = Files.readString(ROOT.resolve("docs/changes.md"));
    return Pattern.compile("```" + language + "\n(.*?)\n```", Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(block -> block.group(1).replaceAll("import .*", ""))
        .toList();
  }

  @Test
  void eachSessionShowsRealOutput() throws IOException {
    assertThat(blocks("text"))
        .isNotEmpty()
        .allSatisfy(
            session -> {
              Engine engine = new Shop().engine();
              String replayed =
                  session
                      .lines()
                      .filter(line -> line.startsWith("> "))
                      .map(
                          line ->
                              line
                                  + "\n"
                                  + Changes.text(engine.execute(line.substring(2), Changes.WRITE)))
                      .collect(Collectors.joining("\n\n"));
              assertThat(replayed).isEqualTo(session);
            });
  }

  @Test
  void itsCodeIsTheCodeThatIsTested() throws IOException {
    String tested =
        Files.readString(SOURCES.resolve("ManualTest.java"))
            + Files.readString(SOURCES.resolve("Shop.java"));
    assertThat(blocks("java"))
        .isNotEmpty()
        .allSatisfy(code -> assertThat(tested).containsIgnoringWhitespaces(code));
  }

  @Test
  void twoSwitches() {
    Engine engine = Engine.builder().source("orders", () -> shop.orders).mutations(true).build();
    QueryOptions write = QueryOptions.defaults().withMutation(true);
    QueryResult receipt = engine.execute("orders | where id == 1 | set total = 12", write);
    assertThat(receipt.rows()).containsExactly(List.of("Order#1", "total", 10L, 12L));
  }

  @Test
  void limitsAndHooks() {
    var audit = new ArrayList<String>();
    QueryOptions write = Changes.WRITE;
    ChangePolicy policy =
        ChangePolicy.defaults()
            .withTargetLimit(50, 500)
            .withWritePolicy((type, member) -> !member.equals("buyer"))
            .withValidator(batch -> batch.calls().size() > 2 ? "two calls at most" : null)
            .withCommitted(batch -> audit.add(batch.caller() + ": " + batch.query()));
    Engine engine = shop.builder().changes(policy).build();
    engine.execute("orders | set total = 0", write.withCaller("ada"));
    assertThat(Changes.refusal(engine, "orders | call ship")).contains("two calls at most");
    assertThat(audit).containsExactly("ada: orders | set total = 0");
  }

  @Test
  void reviewAndUndo() {
    Engine engine = shop.engine();
    Review review = engine.review("orders | set total = total + 1", QueryOptions.defaults());
    QueryResult applied = engine.apply(review.token());
    QueryResult undone = engine.history().undo();
    assertThat(applied.rows()).isEqualTo(review.result().rows());
    assertThat(undone.rows()).contains(List.of("Order#1", "total", 11L, 10L));
  }

  @Test
  void threadsAndValues() {
    Executor locked =
        work -> {
          synchronized (shop) {
            work.run();
          }
        };
    Engine engine = shop.builder().runOn(locked).build();
    Size size = engine.coerce("{width: 2, height: 3}", Size.class);
    Order order = engine.coerce("ref(\"Order#3\")", Order.class);
    assertThat(size).isEqualTo(new Size(2, 3));
    assertThat(order).isSameAs(shop.order(3));
  }
}
