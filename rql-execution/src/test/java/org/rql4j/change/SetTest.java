package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.members;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.module.HintStyle;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

class SetTest {
  private final Shop shop = new Shop();
  private final Engine engine = shop.engine();

  @Test
  void needsBothSwitchesBeforeAnythingIsRead() {
    var reads = new AtomicInteger();
    Engine.Builder builder = Engine.builder().source("x", reads::incrementAndGet);
    assertThat(refusal(builder.build(), "x | call x.m()"))
        .contains("permission-denied: this host does not allow");
    Engine writable =
        builder
            .mutations(true)
            .hints(
                HintStyle.defaults()
                    .withSchemaTool("types")
                    .withMutationTool("edit")
                    .withBudgetsAdjustable(false))
            .build();
    assertThat(failure(writable.execute("x | set a = 1")))
        .contains("permission-denied", "send it with edit");
    assertThat(refusal(writable, "x | count"))
        .contains("invalid-plan: a mutation request must end in set or call");
    assertThat(reads).hasValue(0);
  }

  @Test
  void everyValueSeesTheOldState() {
    assertThat(change(engine, "orders[0] | set total = priority, priority = total - 5"))
        .containsExactly("Order#1|total|10|1", "Order#1|priority|1|5");
  }

  @Test
  void valuesKnowWhereTheirItemArrived() {
    change(engine, "orders | sort total desc | set total = $index * 10 + $count, tags = [$path]");
    assertThat(shop.totals()).containsExactly(23.0, 13.0, 3.0);
    assertThat(shop.order(3).tags).containsExactly("orders[2]");
  }

  @Test
  void writesInsideRecordsAddUpAndAreStoredBack() {
    change(
        engine,
        "orders[0] | set parcel.size.width = 5, parcel.labels[0] = 'side', parcel.size.height = 6");
    assertThat(shop.order(1).parcel)
        .isEqualTo(new Shop.Parcel(new Shop.Size(5, 6), List.of("side")));
    change(engine, "orders[0] | set parcel.size = {width: 8, height: 8}, parcel.size.height = 9");
    assertThat(shop.order(1).parcel.size()).isEqualTo(new Shop.Size(8, 9));
    change(engine, "orders[0] | set parcel.size.height = 1, parcel.size = {width: 4}");
    assertThat(shop.order(1).parcel.size()).isEqualTo(new Shop.Size(4, 0));
  }

  @Test
  void aListThatIsReplacedAndWrittenIntoGetsBoth() {
    change(engine, "orders[0] | set tags = ['a', 'b'], tags[0] = 'c'");
    assertThat(shop.order(1).tags).containsExactly("c", "b");
    assertThat(engine.history().undo().ok()).isTrue();
    assertThat(shop.order(1).tags).containsExactly("gift");
  }

  @Test
  void entriesAreWrittenThroughTheItemTheyCameFrom() {
    assertThat(change(engine, "orders | first 2 | get items | set value = value + $index + 1"))
        .containsExactly("Order#1|items[\"pen\"]|2|3", "RushOrder#2|items[\"pen\"]|2|4");
    assertThat(change(engine, "orders[0] | set items.PEN = 0, items.ink = 1"))
        .containsExactly("Order#1|items.PEN|3|0", "Order#1|items.ink|null|1");
    assertThat(shop.order(1).items).isEqualTo(Map.of("pen", 0, "ink", 1));
  }

  @Test
  void aSetterThatThrowsHasEverythingRestored() {
    assertThat(refusal(engine, "orders | set items.ink = 1, total = 0, priority = 7"))
        .isEqualTo(
            "error coercion-failed: setting priority of Order#3 to 7 threw IllegalStateException: unlucky; every assignment was taken back");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
    assertThat(shop.orders).allMatch(order -> order.getPriority() == 1 && order.items.size() == 1);
    assertThat(engine.history().undoSteps()).isEmpty();
  }

  public static final class Ratchet {
    public int id = 1;
    public int free;
    private int level;

    public int getLevel() {
      return level;
    }

    public void setLevel(int level) {
      if (level < this.level) {
        throw new AssertionError("only upwards");
      }
      this.level = level;
    }
  }

  @Test
  void whatCannotBeRestoredIsNamed() {
    var low = new Ratchet();
    var high = new Ratchet();
    high.id = 2;
    high.level = 9;
    assertThat(refusal(over(List.of(low, high)), "x | set free = 1, level = 5"))
        .endsWith(
            "only upwards; level of Ratchet#1 could not be restored; all else was taken back");
    assertThat(List.of(low.free, low.level, high.free, high.level)).containsExactly(0, 5, 0, 9);
  }

  @Test
  void anAdaptersRestoreStandsInForTheSetter() {
    var ratchet = new Ratchet();
    TypeAdapter<Ratchet> adapter =
        members(
            Ratchet.class,
            members ->
                members
                    .edit("level", int.class)
                    .restore(
                        owner -> {
                          int level = owner.level;
                          return () -> owner.level = level;
                        }));
    Engine adapted = over("x", ratchet).adapter(adapter).build();
    change(adapted, "x | set level = 5");
    adapted.history().undo();
    assertThat(ratchet.level).isZero();
    adapted.history().redo();
    assertThat(ratchet.level).isEqualTo(5);
  }

  @Test
  void aFailedStatementTakesBackThoseBeforeIt() {
    String text =
        refusal(
            engine,
            "orders | set total = 1; orders[0] | call ship; orders | set total = 'x'; orders | set total = 2");
    assertThat(text)
        .contains(
            "not run: its changes were taken back, because statement 3 failed",
            "Order#1|ship()|null",
            "completed calls stay done: ship on Order#1; all else was taken back",
            "not run: an earlier statement failed");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
  }

  @Test
  void oneFaultyStatementKeepsAllFromRunning() {
    assertThat(refusal(engine, "orders | call ship; orders | count"))
        .contains("not run: another statement", "invalid-plan");
    assertThat(shop.orders).allMatch(order -> order.status == Shop.Status.OPEN);
  }

  @Test
  void theReceiptShowsWhatTheSetterMadeOfIt() {
    assertThat(text(engine.execute("orders[0] | set priority = 50", DRY)))
        .startsWith("DRY RUN")
        .endsWith("|1|50");
    assertThat(change(engine, "orders[0] | set priority = 50"))
        .containsExactly("Order#1|priority|1|9");
    assertThat(text(engine.execute("orders[0] | set priority = 50, total = 10", WRITE)))
        .contains("(1 unchanged assignment(s) not listed)")
        .endsWith("Order#1|priority|9|9");
  }

  @Test
  void onlyTheByteBudgetShortensAReceipt() {
    assertThat(
            engine.execute("orders | set total = 1", WRITE.withBudget(Budget.MAX_ROWS, 1)).rows())
        .hasSize(3);
    assertThat(
            text(
                engine.execute(
                    "orders | set total = 2", WRITE.withBudget(Budget.MAX_OUTPUT_BYTES, 64))))
        .contains("every change was made", "of 3 receipt rows")
        .doesNotContain("skip");
    assertThat(shop.totals()).containsOnly(2.0);
  }

  public static final class Alarm {
    private int level;

    public int getLevel() {
      return level;
    }

    public void setLevel(int level) {
      this.level = level;
      Thread.currentThread().interrupt();
    }
  }

  @Test
  void anInterruptBetweenWritesLeavesNoHalfChange() {
    List<Alarm> alarms = Stream.generate(Alarm::new).limit(20).toList();
    QueryResult result = over(alarms).execute("x | set level = 1", WRITE);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.ok()).isTrue();
    assertThat(result.total()).isEqualTo(20);
    assertThat(alarms).allMatch(alarm -> alarm.level == 1);
  }

  @Test
  void anEncoderThatThrowsOnlyShortensTheReceipt() {
    var broken =
        new TypeAdapter<Shop.Size>(Shop.Size.class) {
          @Override
          public Object encode(Shop.Size size, Kernel kernel) {
            throw new IllegalStateException("no ink");
          }
        };
    QueryResult result =
        shop.builder()
            .adapter(broken)
            .build()
            .execute("orders[0] | set parcel.size = {width: 9}", WRITE);
    assertThat(result.ok()).isTrue();
    assertThat(text(result)).contains("no ink", "every change was made");
    assertThat(shop.order(1).parcel.size().width()).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      orders | set totl = 1 => unknown-member: cannot set totl to 1 on Order#1: Order has no member 'totl' => did you mean total
      orders | set hours = 1 => unknown-member => 2 of 3 targets lack 'hours', which is a member of RushOrder: keep those with `where $ is RushOrder`
      orders | where stauts == 1 | set total = 1 => error unknown-member: no member 'stauts' => nothing was changed
      orders | set id = 1 => readonly-member: cannot set id => can be set: status, total, buyer, parcel, tags, items, priority
      orders | set tags.count = 1 => readonly-member => a size cannot be set
      orders | get items | set key = 'a' => readonly-member => set `value` instead
      orders | set tags[4] = 'a' => invalid-plan => append(list
      orders | set tags.x = 'a' => invalid-plan => a list has no member 'x'
      orders | set total[0] = 1 => invalid-plan => 10 is not a list or map
      orders | set buyer.name = 'a' => invalid-plan: cannot set buyer.name to "a" on Order#3 => is null
      orders | get parcel | set size = null => invalid-plan => a Parcel, which is only a copy
      orders | select total | set total = 1 => invalid-plan => leave out select
      orders | get {a: 1} | set value = 1 => invalid-plan => belongs to no map
      orders | set total = 'big' => coercion-failed: cannot set total to "big" on Order#1 => expected double (a number in its range), but got "big"
      orders | set total = null => coercion-failed => but got null
      orders | set total = 1 / 0 => coercion-failed => div-by-zero
      orders | set total = tags[5] => coercion-failed => missing
      orders | set priority = 1.5 => coercion-failed => a whole number from -2147483648 to 2147483647), but got 1.5
      orders | set priority = 3e9 => coercion-failed => but got 3000000000
      orders | set tags = ['a', 2] => coercion-failed => [1]: expected string (text in quotes), but got 2
      orders | set tags = 'a' => coercion-failed => expected List<string> (a list such as [a, b])
      orders | set items = {a: true} => coercion-failed => ["a"]: expected int
      orders | set items[3] = 1 => coercion-failed => as a key, expected string
      orders | set status = 'lost' => "lost" is not a constant of Status => write one of OPEN, PAID, SHIP_EXPRESS, POST_EXPRESS
      orders | set status = 'express' => matches several constants of Status => write one of SHIP_EXPRESS, POST_EXPRESS
      orders | set buyer = $ => coercion-failed => expected Customer (an object such as ref("Type#id")), but got Order#1
      orders | set buyer = {nmae: 'a'} => Customer has no member 'nmae' (did you mean name?) => a literal can give name, room
      orders | set buyer = {id: 4} => coercion-failed => Customer.id is the identity
      orders | set buyer = {room: {width: 'a'}} => coercion-failed => room.width: expected int
      orders | set buyer = {$type: 'Order'} => is not a known kind of Customer => $type can be Customer
      orders | set parcel.size.width = -1 => coercion-failed => the constructor of Size threw IllegalArgumentException: a width is never negative
      """)
  void aMistakeIsNamedAndChangesNothing(String query, String cause, String remedy) {
    String before =
        text(engine.execute("orders | select status total buyer parcel tags items priority"));
    assertThat(refusal(engine, query)).contains(cause, remedy);
    assertThat(failure(engine.execute(query, DRY))).contains(cause, remedy);
    assertThat(
            text(engine.execute("orders | select status total buyer parcel tags items priority")))
        .isEqualTo(before);
  }

  @Test
  void aKnownNameThatMatchesNothingIsOnlyAWarning() {
    assertThat(change(engine, "orders | first 1 | where hours > 1 | set total = 1")).isEmpty();
    assertThat(change(engine, "orders | where has(colour) | set total = 1")).isEmpty();
  }

  @Test
  void theLimitSaysHowToGoOn() {
    Engine limited = shop.engine(ChangePolicy.defaults().withTargetLimit(2, 5));
    assertThat(refusal(limited, "orders | set total = 1"))
        .contains(
            "mutation-limit: set would reach 3 objects, but the limit is 2",
            "raise budgets.maxMutationTargets to 3 for one");
    assertThat(refusal(limited, "range(0, 1e12) | call orders[0].ship()"))
        .contains("more than 5 items", "to 5 and work in batches");
    Engine tools =
        limited.withHints(
            HintStyle.defaults()
                .withSchemaTool("types")
                .withMutationTool("edit")
                .withBudgetsAdjustable(false));
    assertThat(refusal(tools, "orders | set total = 1"))
        .contains("`first 2`, then `skip 2 | first 2`")
        .doesNotContain("budgets");
    assertThat(
            refusal(
                tools.withHints(tools.hints().withLimitArgument("--max")),
                "orders | set total = 1"))
        .contains("raise --max to 3");

    assertThat(
            failure(
                limited.execute(
                    "orders | count",
                    QueryOptions.defaults().withBudget(Budget.MAX_MUTATION_TARGETS, 6))))
        .isEqualTo("error invalid-value: budgets.maxMutationTargets must be from 1 to 5, but is 6");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
    assertThat(
            limited
                .execute("orders | set total = 1", WRITE.withBudget(Budget.MAX_MUTATION_TARGETS, 3))
                .total())
        .isEqualTo(3);
  }
}
