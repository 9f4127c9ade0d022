package org.rql4j;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A seeded airline: ten days of flights around a change to summer time, and who booked them. */
final class Airline {
  static final Instant NOW = Instant.parse("2026-04-02T12:00:00Z");

  enum Tier {
    BASIC,
    SILVER,
    GOLD
  }

  record Airport(String code, String country, ZoneId zone) {}

  /** A flight that has not left has no {@code departed}. Its gate is a number, kept as text. */
  record Flight(
      int id,
      String origin,
      String destination,
      Instant scheduled,
      Instant departed,
      Duration length,
      int seats,
      String gate) {}

  record Passenger(long id, String name, Tier tier, LocalDate born, List<String> meals) {}

  record Booking(int id, int flightId, Integer passengerId, BigDecimal fare, LocalDate booked) {}

  final List<Airport> airports =
      List.of(
          new Airport("OSL", "NO", ZoneId.of("Europe/Oslo")),
          new Airport("BGO", "NO", ZoneId.of("Europe/Oslo")),
          new Airport("JFK", "US", ZoneId.of("America/New_York")),
          new Airport("DEL", "IN", ZoneId.of("Asia/Kolkata")),
          new Airport("SYD", "AU", ZoneId.of("Australia/Sydney")));
  final List<Flight> flights = new ArrayList<>();
  final List<Passenger> passengers = new ArrayList<>();
  final List<Booking> bookings = new ArrayList<>();

  Airline() {
    var random = new Random(7);
    for (int id = 0; id < 120; id++) {
      Instant scheduled = NOW.plus(Duration.ofMinutes(random.nextInt(14_400) - 10_080));
      Instant departed =
          scheduled.isAfter(NOW) ? null : scheduled.plusSeconds(60L * random.nextInt(90));
      int origin = random.nextInt(4);
      flights.add(
          new Flight(
              id,
              airports.get(origin).code(),
              airports.get((origin + 1 + random.nextInt(3)) % 4).code(),
              scheduled,
              departed,
              Duration.ofMinutes(50 + random.nextInt(600)),
              4 + random.nextInt(8),
              String.valueOf(1 + random.nextInt(30))));
    }
    for (int id = 0; id < 200; id++) {
      passengers.add(
          new Passenger(
              id,
              "P" + id,
              Tier.values()[random.nextInt(3)],
              LocalDate.of(1950, 1, 1).plusDays(random.nextInt(25_000)),
              List.of("vegan", "halal", "kosher").subList(0, random.nextInt(3))));
    }
    for (int id = 0; id < 500; id++) {
      Integer passenger = random.nextInt(20) == 0 ? null : random.nextInt(passengers.size());
      bookings.add(
          new Booking(
              id,
              random.nextInt(flights.size()),
              passenger,
              BigDecimal.valueOf(4_000 + random.nextInt(90_000), 2),
              LocalDate.of(2026, 1, 1).plusDays(random.nextInt(80))));
    }
  }

  Engine engine() {
    return Engine.builder()
        .budgets(Sample.PATIENT)
        .clock(Clock.fixed(NOW, ZoneOffset.UTC))
        .source("airports", () -> airports)
        .source("flights", () -> flights)
        .source("passengers", () -> passengers)
        .source("bookings", () -> bookings)
        .build();
  }

  Flight flightOf(Booking booking) {
    return flights.get(booking.flightId());
  }

  Airport airport(String code) {
    return airports.stream().filter(each -> each.code().equals(code)).findFirst().orElseThrow();
  }

  Stream<Booking> bookingsOf(Flight flight) {
    return bookings.stream().filter(each -> each.flightId() == flight.id());
  }

  Stream<Booking> bookingsOf(Passenger passenger) {
    return bookings.stream()
        .filter(each -> each.passengerId() != null && each.passengerId() == passenger.id());
  }

  Stream<Flight> departed() {
    return flights.stream().filter(flight -> flight.departed() != null);
  }
}
