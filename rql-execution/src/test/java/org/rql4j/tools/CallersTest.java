package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.rql4j.Caller;
import org.rql4j.Engine;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.History;
import org.rql4j.module.HostFunction;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;

class CallersTest {
  private static final QueryOptions WRITE = QueryOptions.defaults().withMutation(true);

  private final Board board = new Board();
  private final Engine.Builder builder =
      Engine.builder()
          .source("board", () -> board)
          .module(context -> board.history = context.history())
          .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 120_000))
          .mutations(true);

  public static final class Board {
    public int a;
    public int b;
    Supplier<History> history;

    @RqlCallable
    public void ring() {}

    @RqlCallable
    public boolean back(Invocation call) {
      call.nothingToUndo();
      return history.get().undo().ok();
    }
  }

  private static String mutate(AgentTools tools, String query, Object label) {
    return tools.call(AgentTools.MUTATE, Map.of("query", query), label).text();
  }

  private static String applyCommand(AgentTools tools, String query, Object label) {
    String text =
        tools.call(AgentTools.MUTATE, Map.of("query", query, "dry_run", true), label).text();
    return text.substring(text.lastIndexOf("apply "));
  }

  @Test
  void allOfTheHostsCodeSeesTheCallerAndNoThreadKeepsIt() throws Exception {
    var seen = new CopyOnWriteArrayList<String>();
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try {
      Engine engine =
          builder
              .source("own", () -> seen.add("source " + Caller.current()) ? board : null)
              .function(
                  HostFunction.of("me", arguments -> seen.add("function " + Caller.current())))
              .changes(
                  ChangePolicy.defaults()
                      .withCommitted(
                          batch -> seen.add("hook " + Caller.current() + " " + batch.caller())))
              .runOn(
                  work -> {
                    seen.add("executor " + Caller.current());
                    thread.execute(work);
                  })
              .build();
      AgentTools tools =
          AgentTools.of(engine)
              .withChanging(
                  HostFunction.of("mine", arguments -> seen.add("tool " + Caller.current())))
              .around(
                  (tool, arguments, proceed) -> {
                    seen.add("around " + Caller.current());
                    return proceed.get();
                  })
              .onWorkerThreads()
              .forCaller("ada");
      assertThat(mutate(tools, "own | where me() | set a = 1", "bo")).startsWith("1 result");
      tools.call("mine", Map.of(), "bo");
      assertThat(seen)
          .containsOnly(
              "around ada",
              "executor ada",
              "source ada",
              "function ada",
              "hook ada ada",
              "tool ada");
      assertThat(thread.submit(Caller::current).get()).isNull();
    } finally {
      thread.shutdown();
    }
  }

  @Test
  void aLabelIsNoCallerAndAnInnerRequestHasItsOwn() {
    Engine inner = Engine.builder().source("who", () -> "inner " + Caller.current()).build();
    Engine engine =
        builder
            .source("who", () -> List.of(inner.execute("who").items(), "" + Caller.current()))
            .build();
    assertThat(engine.forCaller("ada").execute("who").items())
        .containsExactly(List.of("inner null"), "ada");
    assertThat(engine.execute("who", QueryOptions.defaults().withCaller("ada")).items())
        .endsWith("null");
    assertThat(Caller.current()).isNull();
  }

  @Test
  void aLabelReachesOnlyItsOwnStepsAndTokensThroughTheTools() {
    Engine engine = builder.build();
    AgentTools tools = AgentTools.of(engine);
    mutate(tools, "board | set a = 1", "ada");
    mutate(tools, "board | set b = 2", "bo");
    String apply = applyCommand(tools, "board | set b = 3", "bo");
    for (Object stranger : new Object[] {"cy", null}) {
      assertThat(mutate(tools, "undo", stranger)).contains("nothing to undo");
      assertThat(mutate(tools, "forget", stranger)).contains("nothing to forget");
      assertThat(mutate(tools, "board | call back()", stranger)).endsWith("false");
      assertThat(mutate(tools, apply, stranger)).contains("no dry run has this token");
    }
    mutate(tools, "undo", "ada");
    assertThat(List.of(board.a, board.b)).containsExactly(0, 2);
    assertThat(mutate(tools, "redo", "bo")).contains("nothing to redo");
    assertThat(mutate(tools, apply, "bo")).endsWith("2|3");
    assertThat(engine.history().undo("the host").ok()).isTrue();
    assertThat(board.b).isEqualTo(2);
  }

  @Test
  void aModulesHistoryIsThatOfTheViewInUse() {
    Engine engine = builder.build();
    Engine ada = engine.forCaller("ada");
    ada.execute("board | set a = 1", WRITE);
    engine.execute("board | set b = 2", WRITE);
    ada.execute("board | call back()", WRITE);
    assertThat(List.of(board.a, board.b)).containsExactly(0, 2);
  }

  @Test
  void forgetLeadsPastAStepThatCannotBeUndone() {
    AgentTools tools = AgentTools.of(builder.build());
    mutate(tools, "board | set a = 1", null);
    mutate(tools, "board | set b = 1", null);
    mutate(tools, "board | call ring()", null);
    board.b = 5;
    assertThat(mutate(tools, "undo", null)).contains("not undoable", "send `forget`");
    assertThat(mutate(tools, "forget", null))
        .isEqualTo(
            "the changes of \"board | call ring()\" stay; undo now reverts \"board | set b = 1\"");
    assertThat(mutate(tools, "undo", null)).contains("has changed since", "send `forget`");
    mutate(tools, "forget", null);
    mutate(tools, "undo", null);
    assertThat(List.of(board.a, board.b)).containsExactly(0, 5);
  }

  @Test
  void aReadOnlyViewChangesNothing() {
    Engine ada = builder.build().forCaller("ada");
    ada.execute("board | set a = 1", WRITE);
    String token = ada.review("board | set a = 2", WRITE).token();
    Engine reader = ada.readOnly();
    assertThat(
            List.of(
                reader.execute("board | set a = 3", WRITE),
                reader.forCaller("bo").execute("board | call ring()", WRITE),
                reader.history().undo(),
                reader.apply(token)))
        .allMatch(result -> result.diagnostics().get(0).code() == Code.PERMISSION_DENIED);
    assertThat(reader.execute("ref('Board@1') | get a").items()).containsExactly(1L);
    assertThat(ada.apply(token).ok()).isTrue();

    AgentTools tools =
        AgentTools.of(ada)
            .withChanging(HostFunction.of("wipe", arguments -> null))
            .withReading(HostFunction.of("peek", arguments -> null));
    assertThat(tools.readOnly().list())
        .map(AgentTool::name)
        .containsExactly("rql-query", "rql-schema", "peek");
  }

  @Test
  void aCallerWhoLeavesLeavesNothingBehind() {
    Engine engine = builder.build();
    Reference<Object> caller = visit(engine);
    for (int i = 0; i < 20 && caller.get() != null; i++) {
      System.gc();
    }
    assertThat(caller.get()).isNull();
    assertThat(engine.history().undoSteps()).isEmpty();
  }

  private static Reference<Object> visit(Engine engine) {
    var caller = new ArrayList<String>();
    AgentTools tools = AgentTools.of(engine).forCaller(caller);
    assertThat(mutate(tools, "board | set a = 1", null)).startsWith("1 result");
    applyCommand(tools, "board | set a = 2", null);
    assertThat(Depot.query(tools, "range(0, 3e5) | where $ > 5 | count")).isEqualTo("299994");
    return new WeakReference<>(caller);
  }
}
