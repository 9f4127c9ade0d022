package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.adapter.Coerced;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.Review;
import org.rql4j.change.ValueHooks;
import org.rql4j.conformance.harbour.HarbourHost;
import org.rql4j.conformance.harbour.Ship;
import org.rql4j.module.HintStyle;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** The rules for changes that take more of a host than a vector can set up. */
class ChangeRulesTest {
  private static final QueryOptions WRITE = QueryOptions.defaults().withMutation(true);
  private static final ChangePolicy PLAIN = ChangePolicy.defaults();

  private final List<ChangeBatch> heard = new ArrayList<>();
  private Engine engine = harbour(PLAIN).build();

  @Test
  @Tag("batch.atomic")
  void aFailingStatementTakesEarlierAssignmentsBack() {
    use(PLAIN.withCommitted(heard::add));
    QueryResult result =
        change(
            "ships[0] | set tons = 1; ships[1] | call moor; ships | set id = 0; ships | set tons = 2");
    assertThat(result.ok()).isFalse();
    assertThat(result.statements().get(3).skipped()).isNotNull();
    assertThat(result.statements().get(2).result().diagnostics())
        .anyMatch(diagnostic -> diagnostic.message().contains("moor"));
    assertThat(read("ships[0].tons")).isEqualTo(40L);
    assertThat(read("ships[1].docked")).isEqualTo(true);
    assertThat(heard).singleElement().satisfies(batch -> assertThat(batch.calls()).hasSize(1));
  }

  @ParameterizedTest
  @Tag("hook.policy")
  @ValueSource(
      strings = {
        "set tons = 1",
        "set escort = {tons: 1}",
        "set at.x = 1",
        "set boats = [{tons: 1}]",
        "call steer({y: 1})"
      })
  void theWritePolicyCoversParentsAndLiterals(String stage) {
    use(PLAIN.withWritePolicy((type, member) -> !Set.of("tons", "at", "y").contains(member)));
    assertThat(codes(change("ships[0] | " + stage))).containsExactly(Code.PERMISSION_DENIED);
    assertThat(change("ships[0] | set name = 'Tern'").ok()).isTrue();
  }

  @Test
  @Tag("receipt.note")
  void aNoteOnAnyRowAddsAColumn() {
    use(PLAIN.withNotes(change -> change.member().equals("tons") ? "shared" : null));
    assertThat(change("ships[0] | set name = 'Tern'").columns()).hasSize(4);
    QueryResult noted = change("ships[0] | set name = 'Gull', tons = 1");
    assertThat(noted.columns()).endsWith("note");
    assertThat(noted.rows()).extracting(row -> row.get(4)).containsExactly(null, "shared");
  }

  @Test
  @Tag("hook.batch")
  void theValidatorSeesEveryChangeWithItsOwnerEvenInADryRun() {
    use(PLAIN.withValidator(batch -> heard.add(batch) ? "no" : null));
    QueryResult result =
        engine.execute("ships | first 2 | set escort.at.x = 9", WRITE.withDryRun(true));
    assertThat(codes(result)).containsExactly(Code.INVALID_VALUE);
    assertThat(heard.get(0).assignments())
        .map(
            change ->
                List.of(
                    ((Ship) change.target()).id,
                    ((Ship) change.owner()).id,
                    change.oldValue(),
                    change.newValue()))
        .containsExactly(List.of(1, 2, 3.0, 9.0), List.of(2, 1, 0.0, 9.0));
  }

  @Test
  @Tag("hook.before")
  void theBeforeWriteHookCanRefuseAllButADryRun() {
    use(PLAIN.withBeforeWrite(ChangeRulesTest::refuse));
    assertThat(codes(change("ships | set tons = 1"))).containsExactly(Code.PERMISSION_DENIED);
    assertThat(read("ships[0].tons")).isEqualTo(40L);
    assertThat(engine.execute("ships | set tons = 1", WRITE.withDryRun(true)).ok()).isTrue();
  }

  @Test
  @Tag("set.copy")
  void aSourcesCopyOfAMapTakesNoWrite() {
    var berths = new HashMap<>(Map.of("north", 1));
    engine = harbour(PLAIN).source("berths", () -> berths).source("chart", berths::clone).build();
    assertThat(codes(change("chart | set value = 2"))).containsExactly(Code.INVALID_PLAN);
    assertThat(change("berths | set value = 3").ok()).isTrue();
    assertThat(berths).containsEntry("north", 3);
  }

  @Test
  @Tag("hook.committed")
  void theCommittedHookHearsOnlyOfWhatStays() {
    use(PLAIN.withCommitted(heard::add).withCommitted(ChangeRulesTest::refuse));
    engine.execute("port.gauges | set level = 1", WRITE.withDryRun(true));
    change("port.gauges | set alarm = 6");
    assertThat(heard).isEmpty();

    QueryResult result = change("port.gauges[0] | set level = 99");
    assertThat(result.ok()).isTrue();
    assertThat(codes(result)).containsExactly(Code.HOOK_THREW);
    assertThat(heard.get(0).assignments().get(0).newValue())
        .isEqualTo(10)
        .isEqualTo(((Long) read("port.gauges[0].level")).intValue());

    change("ships | call load('tea', -6)");
    assertThat(heard.get(1).calls()).map(Change::ref).containsExactly("Ship#1", "Ferry#2");
    assertThat(heard.get(1).calls())
        .map(call -> call.thrown() != null)
        .containsExactly(false, true);
  }

  @Test
  @Tag("hook.serial")
  void aRequestThatTimedOutWaitingNeverRuns() {
    var port = new ArrayList<>(List.of(new Ship()));
    var queue = new ArrayList<Runnable>();
    engine = Engine.builder().source("ships", () -> port).mutations(true).runOn(queue::add).build();
    QueryResult result =
        engine.execute("ships | set tons = 1", WRITE.withBudget(Budget.TIMEOUT_MS, 1));
    assertThat(codes(result)).containsExactly(Code.TIMEOUT);
    assertThat(queue).hasSize(1);
    queue.get(0).run();
    assertThat(port.get(0).tons).isZero();
  }

  @Test
  @Tag("hook.deadline")
  void nothingIsWrittenAfterTheDeadline() {
    use(
        PLAIN.withValidator(
            batch ->
                new CompletableFuture<String>()
                    .completeOnTimeout(null, 60, TimeUnit.MILLISECONDS)
                    .join()));
    QueryResult result =
        engine.execute("ships[0] | set tons = 1", WRITE.withBudget(Budget.TIMEOUT_MS, 50));
    assertThat(codes(result)).containsExactly(Code.TIMEOUT);
    assertThat(read("ships[0].tons")).isEqualTo(40L);
  }

  @Test
  @Tag("hook.view")
  void aViewHasItsOwnHistoryAndReviews() {
    Engine pilot = engine.forCaller("pilot");
    Review review = pilot.review("ships[0] | set tons = 1", WRITE);
    assertThat(engine.apply(review.token()).ok()).isFalse();
    assertThat(pilot.apply(review.token()).ok()).isTrue();
    assertThat(engine.history().undo().ok()).isFalse();
    assertThat(pilot.history().undo().ok()).isTrue();
  }

  @Test
  @Tag("hook.undo")
  void aRequestIsOneStepUnlessItHasACallWithoutInverse() {
    change("ships[0] | set tons = 1, cargo.rum = 2; ships[0] | set tons = 3");
    assertThat(engine.history().undo().ok()).isTrue();
    assertThat(read("ships[0] | get (tons + cargo.count)")).isEqualTo(42L);
    assertThat(engine.history().redo().ok()).isTrue();
    assertThat(read("ships[0] | get (tons + cargo.count)")).isEqualTo(6L);

    change("ships[0] | call load('rum', 1)");
    assertThat(engine.history().undo().ok()).isFalse();
    engine.history().forgetNewest();
    assertThat(engine.history().undo().ok()).as("the rum has changed since").isFalse();
    assertThat(read("ships[0].tons")).isEqualTo(3L);
  }

  @Test
  @Tag("hook.review")
  void aReviewAppliesOnlyToTheValuesThatItSaw() {
    Review first = engine.review("ships[0] | set tons = 1", WRITE);
    Review second = engine.review("ships[0] | set tons = 2", WRITE);
    assertThat(engine.apply(first.token()).ok()).isTrue();
    assertThat(engine.apply(second.token()).ok()).isFalse();
    assertThat(read("ships[0].tons")).isEqualTo(1L);
  }

  @Test
  @Tag("hook.values")
  void theHostConvertsTextAndForbidsLiterals() {
    use(
        PLAIN.withValueHooks(
            new ValueHooks() {
              @Override
              public Coerced<?> fromText(String text, Type type) {
                return text.equals("home") ? Coerced.to(new Ship.Point(7, 7)) : Coerced.declined();
              }

              @Override
              public Boolean mayConstruct(Class<?> type) {
                return type != Ship.class;
              }
            }));
    change("ships[0] | set at = 'home'");
    assertThat(read("ships[0].at.x")).isEqualTo(7L);
    assertThat(codes(change("ships[0] | set at = 'away'"))).containsExactly(Code.COERCION_FAILED);
    assertThat(codes(change("ships[0] | set escort = {}"))).containsExactly(Code.COERCION_FAILED);
  }

  @Test
  @Tag("hint.limit")
  void aCallerWhoCannotRaiseTheLimitIsToldToWorkInBatches() {
    engine =
        harbour(PLAIN.withTargetLimit(2))
            .hints(
                HintStyle.defaults()
                    .withSchemaTool("a")
                    .withMutationTool("b")
                    .withBudgetsAdjustable(false))
            .build();
    assertThat(change("ships | set tons = 1").diagnostics().get(0).hint())
        .contains("first 2", "skip 2")
        .doesNotContain("budgets");
  }

  private static Engine.Builder harbour(ChangePolicy policy) {
    Engine.Builder builder =
        Engine.builder().discoverModules(false).mutations(true).changes(policy);
    HarbourHost.install(builder, false);
    return builder;
  }

  private static void refuse(ChangeBatch batch) {
    throw new IllegalStateException("not today");
  }

  private void use(ChangePolicy policy) {
    engine = harbour(policy).build();
  }

  private QueryResult change(String query) {
    return engine.execute(query, WRITE);
  }

  private Object read(String query) {
    return engine.execute(query).items().get(0);
  }

  private static List<Code> codes(QueryResult result) {
    return result.diagnostics().stream().map(Diagnostic::code).toList();
  }
}
