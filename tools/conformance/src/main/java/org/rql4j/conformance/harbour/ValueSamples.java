package org.rql4j.conformance.harbour;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The source {@code values}: JDK types that read as numbers, scalars, lists and maps. */
public final class ValueSamples {
  public int id = 1;

  /** 2^53 + 1 and 2^53, which are the same double. */
  public long[] serials = {9_007_199_254_740_993L, 9_007_199_254_740_992L};

  public long most = Long.MAX_VALUE;
  public byte small = 1;
  public short medium = 1;
  public BigInteger grains = BigInteger.TEN.pow(20);
  public BigDecimal toll = new BigDecimal("0.1");
  public Optional<String> pilot = Optional.of("Ada");
  public Optional<String> tug = Optional.empty();
  public OptionalInt lane = OptionalInt.of(2);
  public final AtomicLong calls = new AtomicLong(41);
  public final LongAdder hits = new LongAdder();
  public LocalDate day = LocalDate.of(2031, 3, 9);
  public Instant seen = Instant.parse("2031-03-09T06:30:00.250Z");
  public List<Duration> waits =
      List.of(Duration.ofHours(10), Duration.ofMinutes(90), Duration.parse("PT5400S"));
  public UUID ticket = new UUID(0, 255);
  public Path log = Path.of("tides.log");
  public Pattern callSign = Pattern.compile("K\\d+");
  public char grade = 'B';

  @SuppressWarnings("UnnecessaryStringBuilder") // The sample is a CharSequence that is no String.
  public CharSequence draftText = new StringBuilder("rough");

  public int[] depths = {4, 9, 2};
  public List<Object> arrays =
      List.of(
          new double[] {0.5},
          new float[] {0.1f},
          new byte[] {-1},
          new char[] {'x'},
          new String[] {"y"});
  public Iterable<Integer> bells = () -> List.of(2, 4, 6).iterator();
  public Set<String> ports = new LinkedHashSet<>(List.of("Oban", "Wick"));
  public List<String> frozen = List.of("ice", "snow");
  public final List<String> sealed = List.of("wax");
  public Iterable<Long> waves = () -> LongStream.iterate(0, n -> n + 1).iterator();
  public Iterator<String> queue = List.of("one").iterator();
  public Map<String, Object> notes = new TreeMap<>(Map.of("depth", 1.5f, "bales", 2));
  public Map<Long, String> owners = new TreeMap<>(Map.of(7L, "Ada", 3L, "Bo"));
  public JsonNode manifest =
      JsonNodeFactory.instance
          .objectNode()
          .put("port", "Oban")
          .set("bales", JsonNodeFactory.instance.arrayNode().add(2).add(5));
}
