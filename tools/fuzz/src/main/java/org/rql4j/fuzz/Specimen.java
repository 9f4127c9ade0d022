package org.rql4j.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object with a member of every kind that the executor tells apart. */
public final class Specimen {
  static final String SECRET = "hunter2";

  /** A struct. */
  public record Point(float x, double y, @Nullable Point next) {}

  /** A struct that holds a secret. */
  public record Login(String user, String password) {}

  public final int id;
  public final String name;
  public final long big;
  public final double real;
  public final boolean flag;
  public final BigDecimal due;
  public final DayOfWeek day;
  public final Point at;
  public final Optional<Point> maybe;
  public final @Nullable Object any;
  public final Instant when;
  public final float ratio = 9.95f;
  public final char letter = 'q';
  public final BigInteger huge = BigInteger.TEN.pow(400);
  public final String password = SECRET;
  public final Login login = new Login("ada", SECRET);
  public final URI uri = URI.create("app://ada:" + SECRET + "@localhost/a");
  public final Duration span = Duration.ofMillis(1500);
  public final LocalDate date = LocalDate.of(2020, 2, 29);
  public final UUID uuid = new UUID(1, 2);
  public final AtomicLong sold = new AtomicLong(7);
  public final int[] ints = {3, 1, 2};
  public final byte[] bytes = {-1, 0};
  public final double[][] grid = {{1, Double.NaN}, {}};
  public final Set<String> tags = Set.of("a");
  public final Iterable<Long> ticks = () -> Stream.iterate(0L, n -> n + 1).iterator();
  public final Map<String, Object> attrs = new TreeMap<>(Map.of("a", 1, "token", SECRET));
  public final Map<Long, Specimen> byId = new TreeMap<>();
  public final Map<@Nullable Object, @Nullable Object> odd = new HashMap<>();
  public final List<Object> loop = new ArrayList<>();
  public final List<Specimen> peers = new ArrayList<>();
  public final List<@Nullable Object> mixed = mixed();
  public final JsonNode json = json();
  public @Nullable Specimen next;

  private Specimen(int id) {
    this.id = id;
    name = List.of("", "Ada", "a|b\n\"c\"", "İß\ud83d\ude00").get(id % 4);
    big = new long[] {0, Long.MIN_VALUE, Long.MAX_VALUE, 9007199254740993L}[id % 4];
    real = new double[] {-0.0, Double.NaN, Double.NEGATIVE_INFINITY, 1e308, 0.1}[id % 5];
    flag = id % 2 == 0;
    due = new BigDecimal(List.of("0.10", "1e2000000000", "-1e-2000000000", "0").get(id % 4));
    day = DayOfWeek.of(1 + id % 7);
    at = new Point(id, real, flag ? null : new Point(1, 2, null));
    maybe = flag ? Optional.of(at) : Optional.empty();
    any = mixed.get(id);
    when = List.of(Instant.EPOCH, Instant.MAX, Instant.MIN).get(id % 3);
    loop.add(loop);
    odd.put(null, null);
    odd.put(at, odd);
    odd.put(1.5, day);
  }

  public String getBroken() {
    throw new IllegalStateException("broken");
  }

  static List<Specimen> graph() {
    List<Specimen> all = Stream.iterate(0, id -> id + 1).limit(6).map(Specimen::new).toList();
    for (Specimen each : all) {
      each.next = each.id == 0 ? null : all.get((each.id + 1) % all.size());
      each.peers.addAll(all.subList(0, each.id / 2));
      each.byId.put((long) each.id, each);
    }
    return all;
  }

  private static List<@Nullable Object> mixed() {
    var values = new ArrayList<@Nullable Object>();
    Collections.addAll(values, 1, "1", null, 2.5f, true);
    var cycle = new AtomicReference<Object>();
    cycle.set(cycle);
    Collections.addAll(values, cycle, new Date(0), Path.of("a"), Map.entry("k", 4), String.class);
    Collections.addAll(values, new CompletableFuture<>(), CharBuffer.wrap("cb"), new Object());
    Collections.addAll(values, new IllegalStateException("kept"), DayOfWeek.MONDAY, List.of());
    return values;
  }

  private static JsonNode json() {
    var root = JsonNodeFactory.instance.objectNode().put("a", 1.5).put("token", SECRET);
    root.putArray("list").add(1).addNull().add("x").addObject().put("a", new byte[] {1});
    return root;
  }
}
