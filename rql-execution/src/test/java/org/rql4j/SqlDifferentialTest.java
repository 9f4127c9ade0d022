package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rql4j.options.Budget;
import org.rql4j.result.QueryResult;

/** Asks H2 and the engine the same random questions about the same random tables. */
class SqlDifferentialTest {
  private static final int SEEDS = Integer.getInteger("rql.sql.seeds", 6);
  private static final int QUERIES = 150;

  /**
   * The members {@code k} and {@code v} hold numbers of any Java type, {@code s} text and {@code
   * at} an instant.
   */
  public record Item(int id, Number k, Number v, String s, Instant at) {}

  @Test
  void subqueriesJoinsGroupsAndTimesGiveWhatSqlGives() throws SQLException {
    int withRows = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      Engine.Builder builder =
          Engine.builder()
              .clock(Clock.fixed(SqlPairs.NOW, ZoneId.of("Asia/Kathmandu")))
              .budgets(
                  Sample.PATIENT
                      .with(Budget.MAX_ROWS, 100_000)
                      .with(Budget.MAX_OUTPUT_BYTES, 10_000_000));
      try (Connection sql = DriverManager.getConnection("jdbc:h2:mem:;TIME ZONE=UTC")) {
        for (String name : SqlPairs.TABLES) {
          List<Item> items = items(random, seed % 3);
          builder.source(name, () -> items);
          load(sql, name, items);
        }
        Engine engine = builder.build();
        var pairs = new SqlPairs(random);
        for (int i = 0; i < QUERIES; i++) {
          SqlPairs.Pair query = pairs.next();
          QueryResult result = engine.execute(query.rql());
          // A group key that most items lack earns a warning, and the right rows all the same.
          assertThat(result.diagnostics())
              .as(query.rql())
              .allMatch(each -> each.message().contains("is missing on"));
          List<String> expected = rowsOf(sql, query.sql());
          assertThat(result.rows().stream().map(SqlDifferentialTest::line).sorted().toList())
              .as("seed %d%n%s%n%s", seed, query.rql(), query.sql())
              .isEqualTo(expected);
          withRows += expected.isEmpty() ? 0 : 1;
        }
      }
    }
    assertThat(withRows).isGreaterThan(SEEDS * QUERIES / 2);
  }

  /**
   * With {@code mix} 0 the keys are whole, with 1 of any type but float, and with 2 of any type.
   */
  private static List<Item> items(Random random, int mix) {
    var items = new ArrayList<Item>();
    for (int id = 0, size = 5 + random.nextInt(25); id < size; id++) {
      Instant at = SqlPairs.NOW.minusSeconds(900L * random.nextInt(600));
      items.add(
          new Item(
              id,
              orNull(random, number(random, 8, mix)),
              orNull(random, number(random, 40, 2)),
              orNull(random, List.of("a", "A", "b", "Aa", "BB").get(random.nextInt(5))),
              orNull(random, at)));
    }
    return items;
  }

  /** Quarters are exact in every type, so that both sides hold the same numbers. */
  private static Number number(Random random, int bound, int mix) {
    int whole = random.nextInt(bound) - 2;
    double value = whole + (random.nextInt(4) == 0 ? 0.25 : 0);
    List<Number> forms =
        List.of(
            whole,
            (long) whole,
            (short) whole,
            BigInteger.valueOf(whole),
            value,
            BigDecimal.valueOf(value).setScale(3),
            (float) value);
    return forms.get(random.nextInt(new int[] {3, 6, 7}[mix]));
  }

  private static <T> T orNull(Random random, T value) {
    return random.nextInt(6) == 0 ? null : value;
  }

  private static void load(Connection sql, String table, List<Item> items) throws SQLException {
    try (var create = sql.createStatement()) {
      create.execute(
          "create table "
              + table
              + "(id int, k decimal(30, 12), v decimal(30, 12), s varchar, at timestamp with time zone)");
    }
    try (PreparedStatement insert =
        sql.prepareStatement("insert into " + table + " values (?, ?, ?, ?, ?)")) {
      for (Item item : items) {
        insert.setInt(1, item.id());
        insert.setString(2, Objects.toString(item.k(), null));
        insert.setString(3, Objects.toString(item.v(), null));
        insert.setString(4, item.s());
        insert.setObject(5, item.at() == null ? null : item.at().atOffset(ZoneOffset.UTC));
        insert.execute();
      }
    }
  }

  private static List<String> rowsOf(Connection sql, String query) throws SQLException {
    var lines = new ArrayList<String>();
    try (PreparedStatement statement = sql.prepareStatement(query);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        var cells = new ArrayList<>();
        for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
          cells.add(rows.getObject(i));
        }
        lines.add(line(cells));
      }
    }
    return lines.stream().sorted().toList();
  }

  private static String line(List<?> cells) {
    return cells.stream()
        .map(
            cell ->
                cell instanceof Number number
                    ? new BigDecimal(number.toString()).setScale(8, RoundingMode.HALF_UP)
                    : cell instanceof OffsetDateTime time ? time.toInstant() : cell)
        .map(String::valueOf)
        .collect(Collectors.joining("|"));
  }
}
