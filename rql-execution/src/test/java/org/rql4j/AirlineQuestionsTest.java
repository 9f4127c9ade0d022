package org.rql4j;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Airline.Airport;
import org.rql4j.Airline.Booking;
import org.rql4j.Airline.Flight;
import org.rql4j.Airline.Passenger;
import org.rql4j.Airline.Tier;
import org.rql4j.result.QueryResult;

/** Thirty model-written questions, each answered by one query and by plain Java. */
class AirlineQuestionsTest {
  private static final Airline AIRLINE = new Airline();
  private static final Engine ENGINE = AIRLINE.engine();

  static Stream<Arguments> questions() {
    return Stream.of(
        arguments(
            "How many flights leave Oslo?",
            "flights | where origin == 'OSL' | count",
            flights().filter(f -> f.origin().equals("OSL")).count()),
        arguments("What are all the fares worth?", "bookings | sum fare", fares(bookings())),
        arguments(
            "Which three flights are the longest?",
            "flights | sort length desc | first 3 | get id",
            flights().sorted(comparing(Flight::length).reversed()).limit(3).map(Flight::id)),
        arguments(
            "How many passengers has each tier?",
            "passengers | group-by tier",
            counts(passengers().map(Passenger::tier))),
        arguments(
            "How many gold passengers want a halal meal?",
            "passengers | where tier == 'gold' and meals contains 'halal' | count",
            passengers().filter(p -> p.tier() == Tier.GOLD && p.meals().contains("halal")).count()),
        arguments(
            "How many bookings name no passenger?",
            "bookings | where passengerId is null | count",
            bookings().filter(b -> b.passengerId() == null).count()),
        arguments(
            "Which countries have an airport?",
            "airports | distinct country | get country",
            AIRLINE.airports.stream().map(Airport::country).distinct()),
        arguments(
            "Who is the oldest passenger?",
            "passengers | sort born | first | get name",
            passengers().sorted(comparing(Passenger::born)).limit(1).map(Passenger::name)),
        arguments(
            "How many routes are flown?",
            "flights | distinct [origin, destination] | count",
            flights().map(f -> f.origin() + f.destination()).distinct().count()),
        arguments(
            "What is the dearest fare booked in February?",
            "bookings | where booked >= '2026-02' and booked < '2026-03' | max fare",
            bookings()
                .filter(b -> b.booked().getMonthValue() == 2)
                .map(Booking::fare)
                .max(BigDecimal::compareTo)
                .orElseThrow()),
        arguments(
            "How many seats are offered to New York or Delhi?",
            "flights | where destination in ['JFK', 'DEL'] | sum seats",
            flights()
                .filter(f -> Set.of("JFK", "DEL").contains(f.destination()))
                .mapToInt(Flight::seats)
                .sum()),
        arguments(
            "How often is each meal asked for?",
            "passengers | get meals | group-by $",
            counts(passengers().flatMap(p -> p.meals().stream()))),
        arguments(
            "Which passengers have booked nothing?",
            "passengers | where id not in (bookings | get passengerId) | get name",
            passengers()
                .filter(p -> AIRLINE.bookingsOf(p).findAny().isEmpty())
                .map(Passenger::name)),
        arguments(
            "How many fares are above the average?",
            "bookings | where fare > (bookings | avg fare) | count",
            bookings()
                .filter(b -> b.fare().doubleValue() > fares(bookings()).doubleValue() / 500)
                .count()),
        arguments(
            "Which flights are overbooked?",
            "flights | where (bookings | where flightId == $outer.id | count) > seats | get id",
            flights().filter(f -> AIRLINE.bookingsOf(f).count() > f.seats()).map(Flight::id)),
        arguments(
            "What do the flights from each country earn?",
            "bookings | join f = flights on f.id == flightId | join a = airports on a.code == f.origin | group-by a.country | select key earned=items.sum(fare)",
            groups(
                bookings(),
                b -> AIRLINE.airport(AIRLINE.flightOf(b).origin()).country(),
                group -> fares(group.stream()))),
        arguments(
            "From which airports does nothing leave?",
            "airports | join f = flights on f.origin == code left | where f is null | get code",
            AIRLINE.airports.stream()
                .map(Airport::code)
                .filter(code -> flights().noneMatch(f -> f.origin().equals(code)))),
        arguments(
            "Which flights left in the last twelve hours?",
            "flights | where departed > now() - hours(12) | get id",
            AIRLINE
                .departed()
                .filter(f -> f.departed().isAfter(Airline.NOW.minusSeconds(12 * 3600)))
                .map(Flight::id)),
        arguments(
            "What is the 95th percentile of the delays, in minutes?",
            "flights | where departed is not null | percentile ((departed - scheduled) / minutes(1)) 95",
            delays().get((delays().size() * 95 + 99) / 100 - 1).toMinutes()),
        arguments(
            "What is the median fare of each tier?",
            "bookings | join p = passengers on p.id == passengerId | group-by p.tier | select key fare=items.median(fare)",
            groups(
                bookings().filter(b -> b.passengerId() != null),
                b -> AIRLINE.passengers.get(b.passengerId()).tier(),
                AirlineQuestionsTest::medianFare)),
        arguments(
            "How many flights leave before six in the morning, local time?",
            "flights | join a = airports on a.code == origin | where zoned(scheduled, a.zone).hour < 6 | count",
            flights()
                .filter(f -> f.scheduled().atZone(AIRLINE.airport(f.origin()).zone()).getHour() < 6)
                .count()),
        arguments(
            "How many flights has each day in Oslo's time?",
            "flights | group-by zoned(scheduled, 'Europe/Oslo').date",
            counts(
                flights().map(f -> f.scheduled().atZone(ZoneId.of("Europe/Oslo")).toLocalDate()))),
        arguments(
            "Which are the two longest flights from each airport?",
            "flights | group-by origin | select key longest=(items | sort length desc | first 2 | get id)",
            groups(
                flights(),
                Flight::origin,
                group ->
                    group.stream()
                        .sorted(comparing(Flight::length).reversed())
                        .limit(2)
                        .map(Flight::id)
                        .toList())),
        arguments(
            "Which flights are in the air now?",
            "flights | where departed is not null and departed <= now() and departed + length > now() | get id",
            AIRLINE
                .departed()
                .filter(
                    f ->
                        !f.departed().isAfter(Airline.NOW)
                            && f.departed().plus(f.length()).isAfter(Airline.NOW))
                .map(Flight::id)),
        arguments(
            "How many bookings were made under two weeks ahead?",
            "bookings | join f = flights on f.id == flightId | where f.scheduled.date - booked < days(14) | count",
            bookings()
                .filter(
                    b ->
                        b.booked()
                            .plusDays(14)
                            .isAfter(
                                LocalDate.ofInstant(
                                    AIRLINE.flightOf(b).scheduled(), ZoneOffset.UTC)))
                .count()),
        arguments(
            "Who are the three passengers who have spent most?",
            "passengers | sort (bookings | where passengerId == $outer.id | sum fare) desc | first 3 | get name",
            passengers()
                .sorted(comparing((Passenger p) -> fares(AIRLINE.bookingsOf(p))).reversed())
                .limit(3)
                .map(Passenger::name)),
        arguments(
            "How many flights leave from a gate above 20?",
            "flights | where number(gate) > 20 | count",
            flights().filter(f -> Integer.parseInt(f.gate()) > 20).count()),
        arguments(
            "What is known of the airport in India?",
            "airports | where country == 'IN' | select *",
            List.of(List.of("DEL", "IN", ZoneId.of("Asia/Kolkata")))),
        arguments(
            "What share of the bookings are for a weekend?",
            "((bookings | where flightId in (flights | where scheduled.dayOfWeek in ['saturday', 'sunday'] | get id) | count) / (bookings | count))",
            List.of(
                bookings()
                        .filter(
                            b ->
                                AIRLINE
                                        .flightOf(b)
                                        .scheduled()
                                        .atZone(ZoneOffset.UTC)
                                        .getDayOfWeek()
                                        .getValue()
                                    > 5)
                        .count()
                    / 500.0)),
        arguments(
            "Where can one fly from Bergen, as one line?",
            "[join((flights | where origin == 'BGO' | get destination | distinct | sort $), ' ')]",
            List.of(
                flights()
                    .filter(f -> f.origin().equals("BGO"))
                    .map(Flight::destination)
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(" ")))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("questions")
  void oneQueryGivesTheAnswerOfPlainJava(String question, String query, Object expected) {
    QueryResult result = ENGINE.execute(query);
    assertThat(result.diagnostics()).isEmpty();
    Object answer =
        result.value() != null
            ? result.value()
            : result.rows().isEmpty() ? result.items() : result.rows();
    assertThat(text(answer)).isEqualTo(text(expected)).isNotIn("0", "[]");
  }

  private static String text(Object value) {
    if (value instanceof Stream<?> stream) {
      return stream.map(AirlineQuestionsTest::text).toList().toString();
    } else if (value instanceof List<?> list) {
      return text(list.stream());
    }
    return value instanceof Number
        ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
        : value.toString();
  }

  private static Stream<Flight> flights() {
    return AIRLINE.flights.stream();
  }

  private static Stream<Passenger> passengers() {
    return AIRLINE.passengers.stream();
  }

  private static Stream<Booking> bookings() {
    return AIRLINE.bookings.stream();
  }

  private static BigDecimal fares(Stream<Booking> bookings) {
    return bookings.map(Booking::fare).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static BigDecimal medianFare(List<Booking> bookings) {
    List<BigDecimal> fares = bookings.stream().map(Booking::fare).sorted().toList();
    return fares
        .get((fares.size() - 1) / 2)
        .add(fares.get(fares.size() / 2))
        .divide(BigDecimal.valueOf(2));
  }

  private static List<Duration> delays() {
    return AIRLINE
        .departed()
        .map(f -> Duration.between(f.scheduled(), f.departed()))
        .sorted()
        .toList();
  }

  private static <T> List<?> counts(Stream<T> keys) {
    return groups(keys, key -> key, List::size);
  }

  private static <T> List<?> groups(
      Stream<T> items, Function<T, Object> key, Function<List<T>, Object> value) {
    Map<Object, List<T>> groups =
        items.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    return groups.entrySet().stream()
        .map(group -> List.of(group.getKey(), value.apply(group.getValue())))
        .toList();
  }
}
