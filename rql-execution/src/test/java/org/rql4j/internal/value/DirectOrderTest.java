package org.rql4j.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Engine;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;

/** The short way to compare the JDK's scalars gives what their adapters give. */
class DirectOrderTest {
  /** Declines to compare, which sends each comparison on to the standard adapter. */
  private static final class Bystander extends TypeAdapter<Object> {
    Bystander(Class<?> type) {
      super(cast(type));
    }

    @SuppressWarnings("unchecked")
    private static Class<Object> cast(Class<?> type) {
      return (Class<Object>) type;
    }

    @Override
    public Integer compare(Object value, Object other, Kernel kernel) {
      return null;
    }
  }

  private static ZonedDateTime time(Random random) {
    return Instant.ofEpochSecond(1_700_000_000L + 21_600L * random.nextInt(12))
        .atZone(ZoneOffset.ofHours(6 * random.nextInt(3)));
  }

  static Stream<Function<Random, Object>> scalars() {
    return Stream.of(
        DirectOrderTest::time,
        random -> time(random).toInstant(),
        random -> time(random).toOffsetDateTime(),
        random -> time(random).toLocalDateTime(),
        random -> time(random).toLocalDate(),
        random -> time(random).toLocalTime(),
        random -> Duration.ofSeconds(random.nextInt(9) - 4),
        random -> new UUID((long) random.nextInt(4) << 62, (long) random.nextInt(4) << 62));
  }

  @ParameterizedTest
  @MethodSource("scalars")
  void comparesAndSortsAsTheAdapterDoes(Function<Random, Object> scalar) {
    var random = new Random(5);
    List<Object> values = Stream.generate(() -> scalar.apply(random)).limit(40).toList();
    Engine direct = Engine.builder().source("xs", () -> values).build();
    Engine adapted =
        Engine.builder()
            .source("xs", () -> values)
            .adapter(new Bystander(values.get(0).getClass()))
            .build();
    var queries =
        new ArrayList<>(
            List.of("xs | sort $", "xs | sort $ desc | first 5", "xs | max $", "xs | min $"));
    for (Object literal : List.of(values.get(0), "2023-11-16", "2023-11-16T04:13:20", "soon")) {
      for (String operator : List.of("<", "<=", "==", "!=", ">")) {
        queries.add("xs | where $ " + operator + " '" + literal + "'");
      }
    }
    for (String query : queries) {
      assertThat(direct.execute(query).payload())
          .as(query)
          .isNotNull()
          .isEqualTo(adapted.execute(query).payload());
    }
  }
}
