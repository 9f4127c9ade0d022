package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Engine;

/** Undo must notice any change to what a step left, and must not take an equal copy for one. */
class MovedValuesTest {
  public enum Tide {
    HIGH,
    LOW
  }

  public record Link(int n, Link next) {}

  public static class Buoy {}

  public static class Slot {
    public Object value = "before";
    public Object spare;
  }

  static Stream<Arguments> values() {
    var buoy = new Buoy();
    Link tail = chain(30, 1);
    return Stream.of(
        moves("number", n -> n),
        moves("text", n -> "v" + n),
        moves("flag", n -> n == 1),
        moves("enum", n -> Tide.values()[n - 1]),
        moves("date", n -> LocalDate.of(2020, 1, n)),
        moves("record", n -> new Link(0, new Link(n, null))),
        moves("end of a deep record", n -> new Link(0, n == 1 ? tail : chain(30, n))),
        moves("list element", n -> new ArrayList<>(List.of(0, n))),
        moves("list order", n -> new ArrayList<>(List.of(n, 3 - n))),
        moves("list length", n -> new ArrayList<>(Collections.nCopies(n, 0))),
        moves("nested list", n -> new ArrayList<>(List.of(new ArrayList<>(List.of(n))))),
        moves("array element", n -> new int[] {0, n}),
        moves("set element", n -> new HashSet<>(Set.of(0, n))),
        moves("map value", n -> new HashMap<>(Map.of("k", n))),
        moves("map key", n -> new HashMap<>(Map.of("k" + n, 0))),
        moves("object", n -> n == 1 ? buoy : new Buoy()));
  }

  private static Arguments moves(String what, IntFunction<Object> value) {
    return Arguments.of(what, value);
  }

  private static Link chain(int length, int last) {
    return length == 0 ? new Link(last, null) : new Link(0, chain(length - 1, last));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("values")
  void undoRefusesAChangedValueAndAcceptsAnEqualOne(String what, IntFunction<Object> value) {
    var slot = new Slot();
    slot.spare = value.apply(1);
    Engine engine = Changes.over(slot);
    change(engine, "x | set value = spare");

    Object moved = value.apply(2);
    slot.value = moved;
    assertThat(failure(engine.history().undo())).contains("stale-ref");
    assertThat(slot.value).isSameAs(moved);

    slot.value = value.apply(1);
    assertThat(engine.history().undo().diagnostics()).isEmpty();
    assertThat(slot.value).isEqualTo("before");
  }
}
