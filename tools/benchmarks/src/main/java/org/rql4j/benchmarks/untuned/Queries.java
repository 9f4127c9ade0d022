package org.rql4j.benchmarks.untuned;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Writes random queries, each with the loop that a careful programmer would write for it. A
 * template is RQL, then {@code =>}, then Java. In it, ~n is a number below 1,000 and ~w a word.
 */
final class Queries {
  static final List<String> WORDS =
      List.of("oak", "birch", "Cedar", "maple", "willow", "Aspen", "pine", "larch");

  /** The Java is the test, and for some what has to come before the loop. */
  private static final List<String> CONDITIONS =
      lines(
          """
      rank > ~n => @rank > ~n
      active and load < 0.7 => @active && @load < 0.7
      (rank % 3 == 1 or bytes > ~n000000) => (@rank % 3 == 1 || @bytes > ~n000000L)
      limit < ~n => @limit != null && @limit < ~n
      $ is Rush => x instanceof Rush
      state != "HELD" => @state != State.HELD
      state in ["NEW", "DONE"] => (@state == State.NEW || @state == State.DONE)
      region == "~w" => @region.equals("~w")
      title contains "~w" => @title.toLowerCase(Locale.ROOT).contains("~w".toLowerCase(Locale.ROOT))
      title starts-with "~w" => @title.regionMatches(true, 0, "~w", 0, "~w".length())
      title matches "[a-l] .*7" => pattern.matcher(@title).find()
      seen > "2026-01-20" => @seen.isAfter(cutoff)
      due < "2026-06-01" => @due.isBefore(june)
      took > "PT0.5S" => @took.compareTo(half) > 0
      seen + took < "2026-01-20" => @seen.plus(@took).isBefore(cutoff)
      price >= 450.50 => @price.compareTo(amount) >= 0
      uuid != "00000000-0000-0007-0000-000000000003" => !@uuid.equals(uuid)
      note is not null => @note.isPresent()
      note == "~w" => "~w".equals(@note.orElse(null))
      hits > ~n => @hits.get() > ~n
      main.label != "~w" and spot.x > 3 => !@main.getLabel().equals("~w") && @spot.x() > 3
      tags contains "~w" => @tags.contains("~w")
      "~w" in path => @path.contains("~w")
      parts.any(weight > ~n) => heavy(@parts, ~n)
      spares.any(label == "~w") => labelled(@spares, "~w")
      samples.any($ > ~n) => above(@samples, ~n)
      stock.~w > 100 => @stock.getOrDefault("~w", 0) > 100
      has(stock["~w"]) => @stock.containsKey("~w")
      ownerId in (owners | where city == "~w" | get id) => ids.contains(@ownerId) => var ids = new HashSet<Integer>(); for (Owner o : owners) if (o.city().equals("~w")) ids.add(o.id());
      rank > (items | avg rank) => @rank > mean => double mean = 0; for (Item x : items) mean += @rank; mean /= items.size();
      json.level < ~n => @json.path("level").intValue() < ~n
      """);

  private static final List<String> NUMBERS =
      lines(
          """
      rank => @rank
      load => @load
      (rank * 2 + id) => (@rank * 2 + @id)
      main.weight => @main.getWeight()
      hits => @hits.get()
      parts.count => @parts.size()
      parts.sum(weight) => weight(@parts)
      samples.sum($) => total(@samples)
      stock.sum(value) => total(@stock)
      len(title) => @title.length()
      """);

  private static final List<String> KEYS =
      lines(
          """
      state => @state
      region => @region
      main.label => @main.getLabel()
      spot => @spot
      sku => @sku
      due => @due
      (rank % 10) => @rank % 10
      """);

  /** IF is the condition, NUM a number and KEY a key. The Java is set-up, loop body and result. */
  private static final List<String> PIPELINES =
      lines(
          """
      where IF | count => long n = 0; => n++; => n
      where IF | sum NUM => double n = 0; => n += NUM; => n
      where IF | max NUM => double n = 0; => n = Math.max(n, NUM); => n
      where IF | sum price => var n = BigDecimal.ZERO; => n = n.add(@price); => n.doubleValue()
      where IF | group-by KEY | max count => var g = new HashMap<Object, int[]>(); => g.computeIfAbsent(KEY, k -> new int[1])[0]++; => g.values().stream().mapToInt(n -> n[0]).max().orElse(0)
      where IF | group-by active, k=KEY | count => var g = new HashMap<Object, int[]>(); => g.computeIfAbsent(List.of(@active, KEY), k -> new int[1])[0]++; => g.size()
      where IF | group-by KEY | select n=items.sum(NUM) | max n => var g = new HashMap<Object, double[]>(); => g.computeIfAbsent(KEY, k -> new double[1])[0] += NUM; => g.values().stream().mapToDouble(n -> n[0]).max().orElse(0)
      where IF | distinct KEY | count => var g = new HashSet<Object>(); => g.add(KEY); => g.size()
      where IF | sort NUM desc | first 10 | sum NUM => var top = new PriorityQueue<Double>(); => double n = NUM; if (top.size() < 10) top.add(n); else if (n > top.peek()) { top.poll(); top.add(n); } => top.stream().mapToDouble(n -> n).sum()
      where IF | sort title | where $index % 2 == 0 | sum id => var all = new ArrayList<Item>(); => all.add(x); => every2nd(all)
      where IF | select region n=NUM | where n > 2 | sum n => double sum = 0; => double n = NUM; if (n > 2) sum += n; => sum
      where IF | select k=KEY rank | where rank > ~n | group-by k | count => var g = new HashMap<Object, int[]>(); => if (@rank > ~n) g.computeIfAbsent(KEY, k -> new int[1])[0]++; => g.size()
      where IF | get parts | where weight > ~n | count => long n = 0; => for (Part p : @parts) if (p.getWeight() > ~n) n++; => n
      where IF | median NUM => var all = new double[items.size()]; int n = 0; => all[n++] = NUM; => median(Arrays.copyOf(all, n))
      where IF | join o = owners on o.id == ownerId | group-by o.city | max count => var byId = new HashMap<Integer, Owner>(); for (Owner o : owners) byId.put(o.id(), o); var g = new HashMap<Object, int[]>(); => Owner o = byId.get(@ownerId); if (o != null) g.computeIfAbsent(o.city(), k -> new int[1])[0]++; => g.values().stream().mapToInt(n -> n[0]).max().orElse(0)
      where IF | get stock | sum value => long n = 0; => n += total(@stock); => n
      """);

  /** The RQL of a query, and the body of a Java method that gives its answer. */
  record Query(String rql, String java) {}

  private final Random random;

  Queries(Random random) {
    this.random = random;
  }

  private static List<String> lines(String text) {
    return text.lines().toList();
  }

  /**
   * As many queries as there are conditions, so that each condition and each pipeline has a turn.
   */
  List<Query> all() {
    var conditions = new ArrayList<>(CONDITIONS);
    var pipelines = new ArrayList<>(PIPELINES);
    Collections.shuffle(conditions, random);
    Collections.shuffle(pipelines, random);
    return IntStream.range(0, conditions.size())
        .mapToObj(i -> query(conditions.get(i), pipelines.get(i % pipelines.size())))
        .toList();
  }

  private Query query(String conditionTemplate, String pipelineTemplate) {
    String[] condition = filled(conditionTemplate);
    String[] pipeline = filled(pipelineTemplate);
    String[] number = filled(NUMBERS.get(random.nextInt(NUMBERS.size())));
    String[] key = filled(KEYS.get(random.nextInt(KEYS.size())));
    String java =
        "%s %s for (Item x : items) if (IF) { %s } return %s;"
            .formatted(
                condition.length > 2 ? condition[2] : "", pipeline[1], pipeline[2], pipeline[3]);
    return new Query(
        "items | "
            + pipeline[0]
                .replace("IF", condition[0])
                .replace("NUM", number[0])
                .replace("KEY", key[0]),
        java.replace("IF", condition[1]).replace("NUM", number[1]).replace("KEY", key[1]));
  }

  private String[] filled(String template) {
    return template
        .replace("~n", "" + (200 + random.nextInt(600)))
        .replace("~w", WORDS.get(random.nextInt(WORDS.size())))
        .split(" => ");
  }
}
