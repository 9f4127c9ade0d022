package org.rql4j.fuzz;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object whose members can be set. They are named as those of a {@link Specimen} are. */
public final class Editable {
  public final int id;
  public @Nullable String name = "Ada";
  public long big = 9007199254740993L;
  public double real = 0.1;
  public float ratio = 9.95f;
  public char letter = 'q';
  public @Nullable BigDecimal due = new BigDecimal("0.10");
  public @Nullable DayOfWeek day = DayOfWeek.MONDAY;
  public @Nullable Instant when = Instant.EPOCH;
  public Specimen.@Nullable Point at = new Specimen.Point(1, 2, new Specimen.Point(3, 4, null));
  public Specimen.@Nullable Login login = new Specimen.Login("ada", Specimen.SECRET);
  public Optional<Specimen.Point> maybe = Optional.of(new Specimen.Point(5, 6, null));
  public @Nullable Object any = new ArrayList<>(List.of(1, "a"));
  public @Nullable String password = Specimen.SECRET;
  public final AtomicLong sold = new AtomicLong(7);
  public int @Nullable [] ints = {3, 1, 2};
  public double @Nullable [][] grid = {{1, Double.NaN}, {}};
  public @Nullable Set<String> tags = new TreeSet<>(Set.of("a"));
  public final List<@Nullable Object> mixed = new ArrayList<>();
  public @Nullable List<String> loop = List.of("a", "b");
  public final Map<String, Object> attrs = new TreeMap<>(Map.of("a", 1, "token", Specimen.SECRET));
  public @Nullable Map<Long, String> byId = new LinkedHashMap<>(Map.of(1L, "a"));
  public final ObjectNode json = JsonNodeFactory.instance.objectNode().put("a", 1.5);
  public @Nullable Editable next;
  private boolean flag;

  private Editable(int id) {
    this.id = id;
    Collections.addAll(mixed, 1, "1", null, 2.5f);
    json.putArray("list").add(1).addObject().put("a", "x");
  }

  public boolean isFlag() {
    return flag;
  }

  /** The last object refuses, when others have been written already. */
  public void setFlag(boolean flag) {
    if (flag && id == 2) {
      throw new IllegalStateException("refused");
    }
    this.flag = flag;
  }

  static List<Editable> graph() {
    List<Editable> all = Stream.of(0, 1, 2).map(Editable::new).toList();
    all.get(0).next = all.get(1);
    all.get(1).next = all.get(1);
    return all;
  }

  /** Its whole state, but of other objects only their ids. */
  @Override
  public String toString() {
    return text(
        new @Nullable Object[] {
          name, big, real, ratio, letter, due, day, when, at, login, maybe, any, password, sold,
          ints, grid, tags, mixed, loop, attrs, byId, json, next, flag
        });
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Editable other) {
      return "#" + other.id;
    } else if (value instanceof Object[] array) {
      return text(Arrays.asList(array));
    } else if (value instanceof Collection<?> elements) {
      return elements.stream().map(Editable::text).toList().toString();
    } else if (value instanceof Map<?, ?> map) {
      return map.keySet() + "=" + text(map.values());
    }
    return Arrays.deepToString(new @Nullable Object[] {value});
  }
}
