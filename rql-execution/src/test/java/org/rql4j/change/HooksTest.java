package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.WRITE;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.members;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.TypeRef;
import org.rql4j.result.RqlException;

class HooksTest {
  private final Shop shop = new Shop();
  private final List<String> log = new ArrayList<>();
  private final ChangePolicy logging =
      ChangePolicy.defaults()
          .withValidator(
              batch -> {
                note("check", batch);
                return null;
              })
          .withBeforeWrite(batch -> note("before", batch))
          .withCommitted(batch -> note("after", batch));

  private void note(String hook, ChangeBatch batch) {
    Change.Assignment first = batch.assignments().get(0);
    log.add(
        "%s %s %s %s %s>%s"
            .formatted(
                hook,
                batch.action(),
                batch.caller(),
                first.member(),
                first.oldValue(),
                first.newValue()));
  }

  @Test
  void hooksSeeThePlanAndThenWhatWasReadBack() {
    Engine engine = shop.engine(logging);
    engine.execute("orders[0] | set priority = 50", DRY);
    engine.execute("orders[0] | set priority = 50", WRITE.withCaller("bo"));
    engine.history().undo("cy");
    assertThat(log)
        .containsExactly(
            "check DRY_RUN null priority 1>50",
            "check APPLY bo priority 1>50",
            "before APPLY bo priority 1>50",
            "after APPLY bo priority 1>9",
            "before UNDO cy priority 9>1",
            "after UNDO cy priority 9>1");
  }

  @Test
  void nothingIsCommittedThatWasTakenBack() {
    refusal(shop.engine(logging), "orders | set total = 1; orders | set priority = 7");
    assertThat(log).hasSize(4).noneMatch(line -> line.startsWith("after"));
  }

  @Test
  void theOwnerIsTheLastObjectOnThePath() {
    var batches = new ArrayList<ChangeBatch>();
    change(
        shop.engine(ChangePolicy.defaults().withCommitted(batches::add)),
        " orders[0] | set buyer.room.width = 2, tags[0] = 'a' ");
    assertThat(batches.get(0).query())
        .isEqualTo("orders[0] | set buyer.room.width = 2, tags[0] = 'a'");
    assertThat(batches.get(0).assignments())
        .extracting(Change.Assignment::owner)
        .containsExactly(shop.ada, shop.order(1));
  }

  @Test
  void eachHookFailsInItsOwnWay() {
    Consumer<ChangeBatch> throwing =
        batch -> {
          throw new AssertionError("closed today");
        };
    ChangePolicy none = ChangePolicy.defaults();
    assertThat(
            refusal(shop.engine(none.withValidator(batch -> "too many")), "orders | set total = 1"))
        .contains("invalid-value", "too many");
    assertThat(
            refusal(
                shop.engine(none.withValidator(batch -> batch.calls().get(0).method())),
                "orders | set total = 1"))
        .contains("invalid-value");
    assertThat(refusal(shop.engine(none.withBeforeWrite(throwing)), "orders | set total = 1"))
        .contains("permission-denied", "closed today");
    assertThat(shop.totals()).containsExactly(10.0, 20.0, 30.0);
    assertThat(
            text(
                shop.engine(none.withCommitted(throwing).withCommitted(batch -> log.add("told")))
                    .execute("orders | set total = 1", WRITE)))
        .startsWith("warning hook-threw")
        .contains("3 results");
    assertThat(shop.totals()).containsOnly(1.0);
    assertThat(log).containsExactly("told");
  }

  @Test
  void aValueThatMovesWhileApprovalIsAwaitedIsNotOverwritten() {
    Engine engine =
        shop.engine(ChangePolicy.defaults().withBeforeWrite(batch -> shop.order(2).total = 99));
    assertThat(refusal(engine, "orders | set total = total + 1"))
        .contains("stale-ref: total of RushOrder#2 changed");
    assertThat(shop.totals()).containsExactly(10.0, 99.0, 30.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "orders | set items = {}",
        "orders | set items.pen = 1",
        "orders | get items | set value = 1",
        "orders[0].items | set value = 1",
        "orders | get (true ? items : null) | set value = 1",
        "orders | get [items] | set pen = 1",
        "orders | set parcel.size.width = 1"
      })
  void noRouteLeadsAroundAProtectedMember(String query) {
    Engine denying =
        shop.engine(
            ChangePolicy.defaults()
                .withWritePolicy((type, member) -> !Set.of("items", "parcel").contains(member)));
    assertThat(refusal(denying, query)).contains("permission-denied");
    Engine marked =
        shop.builder()
            .adapter(members(Shop.Order.class, members -> members.readOnly("items", "parcel")))
            .build();
    assertThat(refusal(marked, query)).contains("readonly-member");
  }

  @Test
  void aMembersValidatorSeesTheConvertedValueInPathsAndLiterals() {
    Engine engine =
        shop.builder()
            .adapter(
                members(
                    Shop.Customer.class,
                    members ->
                        members
                            .edit("room", Shop.Size.class)
                            .require((customer, room) -> room.width() < 5, "too wide")))
            .build();
    assertThat(refusal(engine, "orders[0] | set buyer.room.width = 2 + 3"))
        .isEqualTo(
            "error coercion-failed: cannot set buyer.room.width to 2 + 3 on Order#1: too wide");
    assertThat(refusal(engine, "orders[0] | set buyer = {room: {width: 5}}"))
        .contains("room: an object literal is refused: too wide");
  }

  private Engine with(ValueHooks hooks) {
    return shop.engine(ChangePolicy.defaults().withValueHooks(hooks));
  }

  @Test
  void theHostConvertsTextThatNoAdapterHandles() {
    Engine engine =
        with(
            new ValueHooks() {
              @Override
              public Coerced<?> fromText(String text, Type type) {
                return type != Shop.Customer.class
                    ? Coerced.declined()
                    : text.equals("Ada")
                        ? Coerced.to(shop.ada)
                        : Coerced.refused("no such customer");
              }
            });
    change(engine, "orders[2] | set buyer = 'Ada'");
    assertThat(shop.order(3).buyer).isSameAs(shop.ada);
    assertThat(refusal(engine, "orders | set buyer = 'Bo'")).endsWith("no such customer");
    assertThat(refusal(engine, "orders | set parcel = 'Bo'")).contains("expected Parcel");
  }

  @Test
  void theHostDecidesWhatALiteralBuilds() {
    var outers = new ArrayList<Object>();
    Engine engine =
        with(
            new ValueHooks() {
              @Override
              public LiteralKind literalKind(Class<?> type) {
                return type == Shop.Firm.class ? LiteralKind.INSTANCED : LiteralKind.ENGINE;
              }

              @Override
              public Boolean mayConstruct(Class<?> type) {
                return type == Shop.Size.class ? true : null;
              }

              @Override
              public String adviceFor(Class<?> type) {
                return "register it first";
              }

              @Override
              public Object create(Class<?> type, Object outer) {
                outers.add(outer);
                return new Shop.Firm();
              }

              @Override
              public Class<?> subtype(Class<?> target, String name) {
                return name.equals("company") ? Shop.Firm.class : String.class;
              }
            });
    assertThat(refusal(engine, "orders | set buyer = {}"))
        .endsWith("a literal cannot build a Customer; register it first");
    assertThat(refusal(engine, "orders | set buyer = {$type: 'java.lang.String'}"))
        .contains("not a known kind of Customer");
    assertThat(engine.execute("orders[1] | set buyer = {$type: 'company'}", DRY).ok()).isTrue();
    change(engine, "orders[0] | set buyer = {$type: 'company', seats: 4, room: {width: 3}}");
    assertThat(outers).containsExactly(shop.order(2), shop.order(1));
    assertThat(shop.order(1).buyer)
        .extracting("name", "seats", "room")
        .containsExactly("new", 4, new Shop.Size(3, 0));
    assertThatThrownBy(() -> engine.coerce("{$type: 'Firm'}", Shop.Customer.class))
        .hasMessageContaining("made for another object");
  }

  @Test
  void aHostsOwnToolsConvertByTheSameRules() {
    Engine engine = shop.engine();
    assertThat(engine.coerce("-3", int.class)).isEqualTo(-3);
    assertThat(engine.coerce("null", String.class)).isNull();
    assertThat(engine.coerce("'paid'", Shop.Status.class)).isEqualTo(Shop.Status.PAID);
    assertThat(engine.coerce("{width: 2}", Shop.Size.class)).isEqualTo(new Shop.Size(2, 0));
    assertThat(engine.coerce("ref('Order#1').buyer", Shop.Customer.class)).isSameAs(shop.ada);
    assertThat(engine.coerce("[ref('Order#3')]", new TypeRef<Set<Shop.Order>>() {}.type()))
        .isEqualTo(Set.of(shop.order(3)));
    assertThatThrownBy(() -> engine.coerce("1.5", int.class))
        .isInstanceOf(RqlException.class)
        .hasMessageContaining("coercion-failed: expected int");
    for (String text : List.of("paid", "two words", "orders | call ship", "")) {
      assertThatThrownBy(() -> engine.coerce(text, String.class))
          .isInstanceOfSatisfying(
              RqlException.class,
              e -> assertThat(e.diagnostic().hint()).contains("text in quotes"));
    }
  }

  @Test
  void aPolicyRefusesImpossibleLimits() {
    assertThatThrownBy(() -> ChangePolicy.defaults().withTargetLimit(6, 5))
        .hasMessageContaining("ceiling of 5");
    assertThatThrownBy(() -> ChangePolicy.defaults().withHistorySize(-1))
        .hasMessageContaining("-1");
    assertThat(ChangePolicy.defaults().withTargetLimit(5000).targetCeiling()).isEqualTo(5000);
  }
}
