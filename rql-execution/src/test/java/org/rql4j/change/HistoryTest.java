package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.members;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.HintStyle;
import org.rql4j.options.QueryOptions;

class HistoryTest {
  private final Shop shop = new Shop();
  private final Engine engine =
      shop.builder()
          .source("editor", () -> shop)
          .adapter(
              members(
                  Shop.class,
                  members ->
                      members.method("undo", String.class, (editor, call) -> undoFromInside())))
          .build();
  private final History history = engine.history();

  private String undoFromInside() {
    return text(history.undo());
  }

  @Test
  void aRequestIsOneStepThatGoesBackAndForth() {
    change(
        engine,
        "orders | set total = total * 2; orders | call refund(1); orders | set total = total * 2");
    assertThat(history.undoSteps()).extracting(History.Step::changes).containsExactly(9);
    for (int i = 0; i < 2; i++) {
      assertThat(text(history.undo()))
          .contains("Order#1|total|38|19", "Order#1|refund(double amount)|(undone)");
      assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
      assertThat(text(history.redo())).contains("(redone)");
      assertThat(shop.totals()).containsExactly(38.0, 78.0, 118.0);
    }
    assertThat(failure(history.redo())).contains("nothing to redo");
  }

  @Test
  void aNewChangeEndsRedoAndADryRunDoesNot() {
    change(engine, "orders | set total = 1");
    history.undo();
    engine.execute("orders | set total = 2", DRY);
    change(engine, "orders | first 0 | set total = 2");
    assertThat(history.redoSteps()).hasSize(1);
    change(engine, "orders | set total = 2");
    assertThat(history.redoSteps()).isEmpty();
  }

  @Test
  void refusesWhenAValueHasMovedEvenInsideAList() {
    change(engine, "orders | set total = 1, tags = ['a']");
    shop.order(2).tags.add("b");
    assertThat(failure(history.undo()))
        .contains("stale-ref", "tags of RushOrder#2 has changed since");
    assertThat(shop.totals()).containsOnly(1.0);
    shop.order(2).tags.remove("b");
    assertThat(history.undo().ok()).isTrue();
    shop.order(1).total = 5;
    assertThat(failure(history.redo())).contains("total of Order#1 has changed since");
  }

  @Test
  void followsAPathIntoTheListThatIsThereNow() {
    change(engine, "orders[0] | set tags[0] = 'a'");
    shop.order(1).tags = new ArrayList<>(List.of("a", "b"));
    history.undo();
    assertThat(shop.order(1).tags).containsExactly("gift", "b");
  }

  @Test
  void followsAnObjectToTheInstanceThatNowStandsForIt() {
    var current = new AtomicReference<>(shop.order(1));
    var resolver =
        new TypeAdapter<Shop.Order>(Shop.Order.class) {
          @Override
          public Shop.Order resolve(String type, String id) {
            return current.get();
          }
        };
    Engine orm = shop.builder().adapter(resolver).build();
    change(orm, "orders[0] | set total = 1");
    current.set(new Shop.Order(1, 1, null));
    orm.history().undo();
    assertThat(current.get().total).isEqualTo(10);
  }

  @Test
  void anUndoThatFailsHalfwayChangesNothing() {
    assertThatThrownBy(() -> shop.order(3).setPriority(7)).hasMessage("unlucky");
    change(engine, "orders | set priority = 2; orders | call refund(1)");
    assertThat(failure(history.undo())).contains("unlucky");
    assertThat(shop.totals()).containsExactly(9.0, 19.0, 29.0);
    assertThat(shop.orders).allMatch(order -> order.getPriority() == 2);
    assertThat(history.undoSteps()).hasSize(1);
  }

  @Test
  void aCallWithoutInverseBarsTheWayUntilItIsForgotten() {
    change(engine, "orders | set total = 1");
    change(engine, "orders[0] | call ship");
    assertThat(history.undoSteps()).extracting(History.Step::undoable).containsExactly(false, true);
    assertThat(failure(history.undo())).contains("ship on Order#1 is not undoable");
    history.forgetNewest();
    assertThat(history.undo().ok()).isTrue();
  }

  @Test
  void aCalledMethodMayUndoAndIsNoStepItself() {
    change(engine, "orders | set total = 1");
    change(engine, "orders | set total = 2");
    change(engine, "range(0, 2) | call editor.undo()");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
    assertThat(history.undoSteps()).isEmpty();
    assertThat(history.redoSteps()).hasSize(2);
    assertThat(text(engine.execute("orders | set total = 3; editor | call undo()", WRITE)))
        .contains("undo cannot follow other changes");
  }

  @Test
  void keepsOnlyTheNewestStepsAndIsSharedAcrossHints() {
    Engine small = shop.engine(ChangePolicy.defaults().withHistorySize(2));
    IntStream.range(0, 3)
        .forEach(i -> change(small.withHints(HintStyle.defaults()), "orders | set total = " + i));
    assertThat(small.history().undoSteps())
        .extracting(History.Step::query)
        .containsExactly("orders | set total = 2", "orders | set total = 1");
    small.history().clear();
    assertThat(failure(small.history().undo())).contains("nothing to undo");
  }

  @Test
  void aReviewIsAppliedOnce() {
    Review review =
        engine.review(
            "orders | set total = total + 1, buyer = {name: 'Bo'}", QueryOptions.defaults());
    assertThat(review.result().dryRun()).isTrue();
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
    assertThat(engine.apply(review.token()).ok()).isTrue();
    assertThat(failure(engine.apply(review.token()))).contains("stale-ref", "used up");
    assertThat(shop.totals()).containsExactly(11.0, 21.0, 31.0);
    assertThat(engine.review("orders | set id = 1", QueryOptions.defaults()).token()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "orders | set total = 1",
        "orders | where total < 25 | set priority = 2",
        "orders | set priority = floor(total)",
        "orders | call refund(total)",
        "orders[0] | call ship; orders | set total = 1"
      })
  void aReviewIsRefusedOnceSomethingHasMoved(String query) {
    String token = engine.review(query, QueryOptions.defaults()).token();
    shop.order(3).total = 3;
    assertThat(failure(engine.apply(token)))
        .contains("stale-ref", "no longer those of the dry run");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 3.0);
    assertThat(shop.orders)
        .allMatch(order -> order.getPriority() == 1 && order.status == Shop.Status.OPEN);
  }

  @Test
  void aReviewNeverReachesTargetsThatItDidNotShow() {
    String token =
        engine
            .review(
                "orders | set total = 1; orders | where total == 1 | set priority = 2",
                QueryOptions.defaults())
            .token();
    assertThat(failure(engine.apply(token))).contains("review a statement on its own");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
  }
}
