package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** Run the crowd at length with {@code -Drql.crowd.seconds=60}. */
class SharedMemoryTest {
  // An OutOfMemoryError would become a diagnostic, so it has to end the JVM to be noticed.
  private static final String STRICT = "-XX:+ExitOnOutOfMemoryError";

  @Test
  void aCrowdOfClientsNeverFillsTheHostsHeap() throws Exception {
    String seconds = System.getProperty("rql.crowd.seconds", "6");
    List<String> outcomes = ChildJvm.run("-Xmx256m", STRICT, Crowd.class.getName(), seconds, "64");
    outcomes.forEach(System.out::println);
    assertThat(outcomes)
        .anyMatch(line -> line.contains("budget-exceeded"))
        .noneMatch(line -> line.contains("internal-error") || line.contains("Exception"));
  }

  @Test
  void theHistoryMakesRoomAndNothingIsRefusedForIt() throws Exception {
    assertThat(ChildJvm.run("-Xmx128m", STRICT, Hoard.class.getName()))
        .containsExactly(
            "appends kept some steps and undid them",
            "replaced objects kept some steps and undid them",
            "closed objects kept some steps and undid them",
            "calls kept some steps and undid them",
            "small steps outlasted a runaway query: 100",
            "views that left gave back their room: true",
            "a huge step warned: true",
            "a full heap refused the sort: true, and a free one ran it: true");
  }

  /** One client, whose changes leave large old values behind. */
  public static final class Hoard {
    private static final QueryOptions WRITE = QueryOptions.defaults().withMutation(true);

    public List<Integer> numbers = new ArrayList<>(IntStream.range(0, 50_000).boxed().toList());
    public Picture picture;
    public ByteArrayOutputStream stream;
    public int count;
    private byte[] state = {};

    public static final class Picture {
      final byte[] pixels;

      Picture(int megabytes) {
        pixels = new byte[megabytes << 20];
      }
    }

    @RqlCallable
    public void reload(Invocation call) {
      byte[] before = state;
      state = new byte[3 << 20];
      call.undoable(() -> state = before, () -> state = new byte[3 << 20]);
    }

    public static void main(String[] args) {
      var hoard = new Hoard();
      Engine engine =
          Engine.builder()
              .source("x", () -> hoard)
              .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 120_000))
              .mutations(true)
              .build();
      repeat(engine, "appends", "x | set numbers = append(numbers, 1)", () -> {});
      repeat(
          engine,
          "replaced objects",
          "x | set picture = null",
          () -> hoard.picture = new Picture(3));
      repeat(
          engine,
          "closed objects",
          "x | set stream = null",
          () -> hoard.stream = new ByteArrayOutputStream(1_500_000));
      repeat(engine, "calls", "x | call reload()", () -> {});

      IntStream.range(0, 100).forEach(i -> require(engine.execute("x | set count = " + i, WRITE)));
      engine.execute("range(0, 1e6) | distinct pad($, 1000) | count");
      print("small steps outlasted a runaway query: " + engine.history().undoSteps().size());

      for (int i = 0; i < 40; i++) {
        hoard.picture = new Picture(3);
        require(engine.forCaller(i).execute("x | set picture = null", WRITE));
      }
      String sort = "range(0, 2.5e5) | sort (0 - $) | skip 249999";
      print("views that left gave back their room: " + engine.execute(sort).ok());

      hoard.picture = new Picture(40);
      String receipt = text(engine.execute("x | set picture = null", WRITE));
      print("a huge step warned: " + receipt.contains("cannot be undone"));

      var ballast = new ArrayList<byte[]>();
      IntStream.range(0, 1_000).forEach(i -> ballast.add(new byte[100_000]));
      boolean refused = eventually(() -> text(engine.execute(sort)).contains("nearly full"));
      ballast.clear();
      boolean ran = eventually(() -> engine.execute(sort).ok());
      print("a full heap refused the sort: " + refused + ", and a free one ran it: " + ran);
    }

    private static void repeat(Engine engine, String name, String change, Runnable before) {
      for (int i = 0; i < 50; i++) {
        before.run();
        require(engine.execute(change, WRITE));
      }
      // The host takes more than half of its heap.
      var own = new ArrayList<byte[]>();
      IntStream.range(0, 700).forEach(i -> own.add(new byte[100_000]));
      own.clear();
      int steps = engine.history().undoSteps().size();
      boolean some = steps > 1 && steps < 50 && engine.history().undo().ok();
      print(name + (some ? " kept some steps and undid them" : " kept " + steps));
      engine.history().clear();
    }

    private static boolean eventually(BooleanSupplier outcome) {
      long end = System.nanoTime() + 60_000_000_000L;
      while (System.nanoTime() < end) {
        if (outcome.getAsBoolean()) {
          return true;
        }
      }
      return false;
    }

    private static void require(QueryResult result) {
      if (!result.ok()) {
        print(text(result));
      }
    }

    private static String text(QueryResult result) {
      return AgentFormat.render(result, OutputFormat.TABLE);
    }

    private static void print(String line) {
      System.out.println(line);
    }
  }
}
