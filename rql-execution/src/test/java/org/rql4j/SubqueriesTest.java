package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.module.HostFunction;

class SubqueriesTest {
  public record User(int id, String password, Map<String, String> settings) {}

  @Test
  void noNewFormRevealsASecret() {
    Sample sample = Sample.of(new User(1, "hunter2", Map.of("apiKey", "hunter2")));
    for (String query :
        List.of(
            "xs | select *",
            "xs | select s=(xs | get settings | select *) m=([settings] | select *)",
            "xs | select text(password) join([password]) number(password) time(password)",
            "xs | median password",
            "xs | select p=(xs | get $outer.password)")) {
      assertThat(sample.table(query)).as(query).doesNotContain("hunter2", "syntax-error");
    }
    for (String query :
        List.of(
            "xs | where 'hunter2' in (xs | get password) | count",
            "xs | where password in (xs | get password) | count",
            "['hunter2'] | join u = xs on u.password == $ | count",
            "xs | join u = xs on u.password == password | count",
            "xs | sum (xs | where password == $outer.password | count)")) {
      assertThat(sample.run(query).value()).as(query).isEqualTo(0L);
    }
  }

  @Test
  void aSourceIsReadOnceButAStreamAsOftenAsItIsNeeded() {
    var reads = new AtomicInteger();
    Sample sample =
        Sample.over(
            List.of(1, 2, 3),
            builder ->
                builder
                    .source("counted", () -> List.of(reads.incrementAndGet()))
                    .source("stream", () -> Stream.of(1, 2, 3)));
    assertThat(sample.lines("counted | join c = counted on true | select c n=(counted | sum $)"))
        .containsExactly("1|1");
    assertThat(sample.items("stream | get (stream | where $ >= $outer | count)"))
        .containsExactly(3L, 2L, 1L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort $ desc | first 2",
        "skip 1 | first 1",
        "distinct ($ % 2)",
        "group-by ($ % 2) | select count s=items.sum($)",
        "where $index == 1",
        "get [$, $] | count",
        "median $",
        "max $",
        "join y = xs on y == $ | select * y"
      })
  void aSubqueryStartsAfreshForEachItem(String stages) {
    Sample sample = Sample.of(3, 1, 2, 3);
    List<String> alone = sample.lines("[0] | select r=(xs | " + stages + ")");
    assertThat(sample.lines("xs | select r=(xs | where $outer > 0 | " + stages + ")"))
        .hasSize(4)
        .containsOnly(alone.get(0));
  }

  @Test
  void aHostsOwnFunctionKeepsItsName() {
    Sample sample =
        Sample.over(
            List.of(List.of(1, 2)),
            builder ->
                builder.module(
                    context -> {
                      context.addFunction(HostFunction.of("now", arguments -> "own"));
                      context.addFunction(
                          HostFunction.of("median", arguments -> "own")
                              .parameter("list", Object.class)
                              .alsoAsMethod());
                    }));
    assertThat(sample.cell("[now(), $.median()]")).isEqualTo("[own,own]");
  }

  @Test
  void whatASubqueryBuildsForOneItemIsGivenBack() throws Exception {
    assertThat(ChildJvm.run("-Xmx48m", SubqueriesTest.class.getName()))
        .containsExactly("800000", "budget-exceeded");
  }

  /** The sort buffers add up to several times the heap, and the last list cannot fit in it. */
  public static void main(String[] args) {
    Sample sample = Sample.over(List.of());
    System.out.println(
        sample.table("range(0, 4000) | sum (range(0, 200) | sort ($ + $outer) | count)"));
    System.out.println(sample.codes("[len((range(0, 400000) | get pad($, 200)))]").get(0).text());
  }
}
