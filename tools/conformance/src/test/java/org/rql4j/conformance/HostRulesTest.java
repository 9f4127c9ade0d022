package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.conformance.harbour.HarbourHost;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.ModuleReport;
import org.rql4j.module.RqlModule;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** The rules for reading that take more of a host than a vector can set up. */
class HostRulesTest {
  interface Floats {}

  interface Sails {}

  static class Hull {
    public int id = 1;
  }

  static final class Yacht extends Hull implements Floats, Sails {}

  /** Notes that it was asked, and passes the question on. */
  private static final class Witness extends TypeAdapter<Yacht> {
    private final String label;
    private final int priority;
    private final List<String> asked;

    Witness(Class<? super Yacht> type, String label, int priority, List<String> asked) {
      super(type);
      this.label = label;
      this.priority = priority;
      this.asked = asked;
    }

    @Override
    public int priority() {
      return priority;
    }

    @Override
    public Object encode(Yacht value, Kernel kernel) {
      asked.add(label);
      return null;
    }
  }

  @Test
  @Tag("adapter.chain")
  void adaptersAreAskedFromTheMostSpecific() {
    var asked = new ArrayList<String>();
    Engine engine =
        with(new Yacht())
            .adapter(new Witness(Floats.class, "interface", 9, asked))
            .adapter(new Witness(Hull.class, "base", 9, asked))
            .adapter(new Witness(Yacht.class, "earlier", 0, asked))
            .adapter(new Witness(Yacht.class, "later", 0, asked))
            .adapter(new Witness(Yacht.class, "urgent", 1, asked))
            .build();
    assertThat(table(engine, "xs")).endsWith("Yacht#1");
    assertThat(asked).containsExactly("urgent", "earlier", "later", "base", "interface");
  }

  private static final class Mistaken extends TypeAdapter<Yacht> {
    Mistaken() {
      super(Yacht.class);
    }

    @Override
    public void members(MemberTable<Yacht> members) {
      members.hide("keel");
    }
  }

  @Test
  @Tag("adapter.mistake")
  void anEditOfAnAbsentMemberNamesAdapterAndMember() {
    assertThat(table(with(new Yacht()).adapter(new Mistaken()).build(), "xs"))
        .contains("error internal-error", "Mistaken", "keel");
  }

  @Test
  @Tag("code.internal")
  void anAdapterThatThrowsIsAnInternalError() {
    // Its list refuses to be added to.
    var broken = new Witness(Yacht.class, "broken", 0, List.of());
    assertThat(table(with(new Yacht()).adapter(broken).build(), "xs"))
        .startsWith("error internal-error: ");
  }

  @Test
  @Tag("compare.slow-pattern")
  void aMatchThatCannotEndIsUnknownAndWarnsOnce() {
    Engine engine = with(List.of("a".repeat(200), "a".repeat(201))).build();
    QueryResult result =
        engine.execute(
            "xs | select m=($ matches '^(a*)*(a*)*(a*)*\\1\\2\\3b')",
            QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000));
    assertThat(result.rows()).hasSize(2).allMatch(row -> row.get(0) == null);
    assertThat(result.diagnostics()).map(Diagnostic::code).containsExactly(Code.TIMEOUT);
  }

  @Test
  @Tag("hint.host")
  void hintsOfferBudgetsOnlyToCallersWhoHaveThem() {
    Engine engine =
        with(List.of(1, 2)).budgets(Budgets.defaults().with(Budget.MAX_VISITED, 1)).build();
    assertThat(table(engine, "xs")).contains("budgets.maxVisited");
    assertThat(
            table(
                engine.withHints(
                    engine.hints().withSchemaTool("types").withBudgetsAdjustable(false)),
                "xs"))
        .contains("budget-exceeded")
        .doesNotContain("budgets.");
  }

  @Test
  @Tag("java.concurrent")
  void aListThatShrinksGivesNoPartialAnswer() {
    var numbers = new ArrayList<>(List.of(1, 2, 3));
    Engine engine =
        with(numbers).function(HostFunction.of("shrink", call -> numbers.remove(0))).build();
    assertThat(table(engine, "xs | where $ != 2 or shrink() > 0 | sum $"))
        .startsWith("error ")
        .contains("changed");
  }

  @Test
  @Tag("java.packages")
  void classesOutsideTheNamedPackagesAreOpaque() {
    Engine.Builder builder = with(new Yacht());
    assertThat(builder.access(AccessPolicy.packages("org.rql4j")).build().execute("xs.id").items())
        .containsExactly(1L);
    assertThat(builder.access(AccessPolicy.packages("org.rql")).build().execute("xs.id").items())
        .isEmpty();
  }

  @Test
  @Tag("java.weak")
  void aHandleDoesNotKeepItsObjectAlive() {
    var objects = new ArrayList<>(List.of(new Object()));
    var watcher = new WeakReference<>(objects.get(0));
    Engine engine = with(objects).build();
    Object handle = engine.execute("xs | get $ref").items().get(0);
    assertThat(engine.execute("ref('" + handle + "')").total()).isEqualTo(1);
    objects.set(0, new Object());
    for (int attempt = 0; attempt < 20 && watcher.get() != null; attempt++) {
      System.gc();
    }
    assertThat(table(engine, "ref('" + handle + "')")).startsWith("error stale-ref");
    assertThat(engine.execute("xs | get $ref").items()).doesNotContain(handle);
  }

  @Test
  @Tag("java.list")
  void anEndlessIterableDoesNotHideOtherObjectsFromRef() {
    Iterable<Object> endless = () -> Stream.generate(Object::new).iterator();
    Engine engine =
        with(endless).source("ys", () -> List.of(List.of(List.of(new Yacht())))).build();
    assertThat(table(engine, "ref('Yacht#1')")).endsWith("Yacht#1");
  }

  private record Named(String name, int order, Consumer<ModuleContext> body) implements RqlModule {
    @Override
    public void configure(ModuleContext context) {
      body.accept(context);
    }
  }

  @Test
  @Tag("module.content")
  @Tag("module.report")
  void modulesLoadInOrderAndOneThatFailsLeavesNothing() {
    Engine engine =
        with(0)
            .module(new Named("b", 200, context -> context.addSource("winner", () -> "b")))
            .module(new Named("a", 200, context -> context.addSource("winner", () -> "a")))
            .module(
                new Named(
                    "z",
                    150,
                    context -> {
                      context.addSource("half", () -> 1);
                      throw new IllegalStateException("no licence");
                    }))
            .build();
    assertThat(engine.modules()).map(ModuleReport::name).containsSubsequence("z", "a", "b");
    assertThat(engine.modules())
        .filteredOn(report -> report.sources().contains("winner"))
        .hasSize(2);
    assertThat(engine.modules())
        .anySatisfy(report -> assertThat(report.failure()).contains("no licence"));
    assertThat(engine.execute("winner").items()).containsExactly("b");
    assertThat(table(engine, "half")).startsWith("error unknown-source");
  }

  @Test
  @Tag("source.range")
  void aHostFunctionReplacesRange() {
    Engine engine = with(0).function(HostFunction.of("range", call -> "far")).build();
    assertThat(engine.execute("range()").items()).containsExactly("far");
  }

  @Test
  @Tag("table.diagnostics")
  void warningsComeBeforeTheDataAndNotesAfterIt() {
    Engine.Builder builder = Engine.builder();
    HarbourHost.install(builder, false);
    assertThat(table(builder.build(), "port.gauges[1] | select reading levle").lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("warning getter-threw: "),
            line -> assertThat(line).matches("warning unknown-member: .* — hint: .*level.*"),
            line -> assertThat(line).isEqualTo("1 result"),
            line -> assertThat(line).isEqualTo("reading|levle"),
            line -> assertThat(line).isEqualTo("error(getter-threw)|null"),
            line -> assertThat(line).startsWith("note: ").contains("jammed"));
  }

  @Test
  @Tag("type.overview")
  void theSchemaListsSourcesFunctionsAndTypes() {
    Engine.Builder builder = Engine.builder().mutations(true);
    HarbourHost.install(builder, false);
    Engine engine = builder.build();
    assertThat(engine.schema())
        .startsWith("sources:\n")
        .contains(
            "\n  port: Harbour\n",
            "\n  port.find(",
            "Sailor {id int ro, name string, duty Duty, age int}",
            "Ferry : Ship {seats int}");
    assertThat(engine.schema("ferry")).startsWith("Ferry : Ship {id int ro, name string");
    assertThat(engine.schema("Fery"))
        .isEqualTo("error unknown-type: no type 'Fery' — did you mean Ferry?");
  }

  private static Engine.Builder with(Object value) {
    return Engine.builder().discoverModules(false).source("xs", () -> value);
  }

  private static String table(Engine engine, String query) {
    return AgentFormat.render(engine.execute(query), OutputFormat.TABLE);
  }
}
