package org.rql4j.benchmarks.untuned;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/** The source of a model. The seed decides its class tree, accessors and collection classes. */
final class Model {
  /** A member's name, its Java type and the expression that makes a random value. */
  private record Member(String name, String type, String value) {}

  private final Random random;
  private final List<Member> members = new ArrayList<>();
  private final Map<String, String> reads = new HashMap<>();

  Model(Random random) {
    this.random = random;
    add("id", "int", "next++");
    add("rank", "int", "R.nextInt(1000)");
    add("bytes", "long", "R.nextInt(1000) * 1_000_000L");
    add("load", "double", "R.nextDouble()");
    add("active", "boolean", "R.nextBoolean()");
    add("limit", "Integer", "R.nextInt(5) == 0 ? null : (Integer) R.nextInt(1000)");
    add("title", "String", "word() + ' ' + word() + R.nextInt(1000)");
    add("region", "String", "word()");
    add("state", "State", "State.values()[R.nextInt(5)]");
    add("seen", "Instant", "START.plusSeconds(R.nextInt(1000) * 3600L)");
    add("due", "LocalDate", "LocalDate.of(2026, 1, 1).plusDays(R.nextInt(365))");
    add("took", "Duration", "Duration.ofMillis(R.nextInt(1000))");
    add("price", "BigDecimal", "BigDecimal.valueOf(R.nextInt(100_000), 2)");
    add("uuid", "UUID", "new UUID(7, R.nextInt(50))");
    add("note", "Optional<String>", "R.nextBoolean() ? Optional.of(word()) : Optional.empty()");
    add("hits", "AtomicLong", "new AtomicLong(R.nextInt(1000))");
    add("main", "Part", "part()");
    add("spot", "Point", "new Point(R.nextInt(10), R.nextInt(10))");
    add("sku", "Sku", "new Sku(word(), R.nextInt(3))");
    add(
        "tags",
        "Set<String>",
        pick("new HashSet<>", "new LinkedHashSet<>", "Set.copyOf") + "(some(World::word))");
    add("path", "List<String>", pick("new ArrayList<>", "List.copyOf") + "(some(World::word))");
    add(
        "parts",
        "List<Part>",
        pick("new ArrayList<>", "List.copyOf", "Collections.unmodifiableList")
            + "(some(World::part))");
    add("spares", "Part[]", "some(World::part).toArray(new Part[0])");
    add("samples", "int[]", "R.ints(R.nextInt(12), 0, 1000).toArray()");
    add(
        "stock",
        "Map<String, Integer>",
        pick(
                "new HashMap<>",
                "new LinkedHashMap<>",
                "new TreeMap<>",
                "new ConcurrentHashMap<>",
                "Map.copyOf")
            + "(counts())");
    add(
        "json",
        "JsonNode",
        "JsonNodeFactory.instance.objectNode().put(\"level\", R.nextInt(1000)).put(\"by\", word())");
    add("ownerId", "int", "R.nextInt(2000)");
    Collections.shuffle(members, random);
  }

  private void add(String name, String type, String value) {
    members.add(new Member(name, type, value));
    reads.put(
        name,
        pick(
            name,
            name + "()",
            "get" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "()"));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /**
   * Java in which each {@code @name} has become the read of that member from the item {@code x}.
   */
  private String resolve(String source) {
    return java.util.regex.Pattern.compile("@(\\w+)")
        .matcher(source)
        .replaceAll(name -> "x." + reads.get(name.group(1)));
  }

  /** The class {@code World}, which supplies its sources and these references by name. */
  String source(int size, List<String> references) {
    var item = new StringBuilder();
    for (Member member : members) {
      String read = requireNonNull(reads.get(member.name));
      boolean field = read.equals(member.name);
      item.append(
          "%s final %s %s = %s;%n"
              .formatted(field ? "public" : "private", member.type, member.name, member.value));
      item.append(
          field ? "" : "public %s %s { return %s; }%n".formatted(member.type, read, member.name));
    }
    var answers = new StringJoiner(",\n");
    references.forEach(body -> answers.add("() -> { " + body + " }"));
    return resolve(
        """
        package generated;
        import com.fasterxml.jackson.databind.JsonNode;
        import com.fasterxml.jackson.databind.node.JsonNodeFactory;
        import java.math.*; import java.time.*; import java.util.*; import java.util.function.*;
        import java.util.concurrent.*; import java.util.concurrent.atomic.*;
        public final class World implements Supplier<Map<String, List<?>>> {
          static final Random R = new Random(%d);
          static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
          static final String[] WORDS = "%s".split(" ");
          static int next;
          public enum State { NEW, OPEN, HELD, DONE, LOST }
          public record Point(int x, int y) {}
          public record Owner(int id, String city) {}
          public static final class Part {
            private final int weight = R.nextInt(1000);
            private final String label = word();
            public int getWeight() { return weight; }
            public String getLabel() { return label; }
          }
          public static final class Sku {
            public final String code; public final int size;
            Sku(String code, int size) { this.code = code; this.size = size; }
            public boolean equals(Object o) { return o instanceof Sku s && s.code.equals(code) && s.size == size; }
            public int hashCode() { return 31 * code.hashCode() + size; }
          }
          public static class Item { %s }
          public static final class Rush extends Item {}
          public static final class Bulk extends Item {}
          static String word() { return WORDS[R.nextInt(WORDS.length)]; }
          static Part part() { return new Part(); }
          static <T> List<T> some(Supplier<T> maker) {
            var all = new ArrayList<T>();
            for (int i = R.nextInt(6); i > 0; i--) all.add(maker.get());
            return all;
          }
          static Map<String, Integer> counts() {
            var all = new HashMap<String, Integer>();
            for (String key : some(World::word)) all.put(key, R.nextInt(1000));
            return all;
          }
          static boolean heavy(List<Part> parts, int least) { for (Part p : parts) if (p.getWeight() > least) return true; return false; }
          static boolean labelled(Part[] parts, String label) { for (Part p : parts) if (p.getLabel().equals(label)) return true; return false; }
          static boolean above(int[] all, int least) { for (int n : all) if (n > least) return true; return false; }
          static long weight(List<Part> parts) { long sum = 0; for (Part p : parts) sum += p.getWeight(); return sum; }
          static long total(int[] all) { long sum = 0; for (int n : all) sum += n; return sum; }
          static long total(Map<String, Integer> all) { long sum = 0; for (int n : all.values()) sum += n; return sum; }
          static double every2nd(List<Item> all) {
            all.sort(Comparator.comparing(x -> @title));
            double sum = 0;
            for (int i = 0; i < all.size(); i += 2) { Item x = all.get(i); sum += @id; }
            return sum;
          }
          static final java.util.regex.Pattern pattern = java.util.regex.Pattern.compile("(?i)[a-l] .*7");
          static double median(double[] all) { Arrays.sort(all); return (all[(all.length - 1) / 2] + all[all.length / 2]) / 2; }
          static final Instant cutoff = Instant.parse("2026-01-20T00:00:00Z");
          static final LocalDate june = LocalDate.of(2026, 6, 1);
          static final Duration half = Duration.ofMillis(500);
          static final BigDecimal amount = new BigDecimal("450.50");
          static final UUID uuid = new UUID(7, 3);
          static final List<Item> items = new ArrayList<>();
          static final List<Owner> owners = new ArrayList<>();
          static {
            for (int i = 0; i < %d; i++) items.add(switch (R.nextInt(%d)) { case 0 -> new Item(); case 1 -> new Rush(); default -> new Bulk(); });
            for (int i = 0; i < 1500; i++) owners.add(new Owner(i, word()));
          }
          public Map<String, List<?>> get() {
            return Map.of("items", items, "owners", owners, "references", List.<DoubleSupplier>of(%s));
          }
        }
        """
            .formatted(
                random.nextLong() >> 40,
                String.join(" ", Queries.WORDS),
                item,
                size,
                2 + random.nextInt(2),
                answers));
  }
}
