package org.rql4j.result;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The data of a result.
 *
 * <p>A cell is null, a {@link Boolean}, a {@link String}, a number ({@link Long} when whole and in
 * range, otherwise a finite {@link Double}, a {@link BigInteger} or a {@link BigDecimal}), a {@link
 * Summary}, an {@link ErrorValue}, a {@link List} of cells, or a {@link Map} from strings to cells.
 */
public sealed interface Payload {
  /** The rows of a {@code select} or {@code group-by}; {@code total} counts unreturned ones too. */
  record Rows(List<String> columns, List<List<@Nullable Object>> rows, long total)
      implements Payload {}

  /** Items as they are; {@code total} counts unreturned ones too. */
  record Items(List<@Nullable Object> items, long total) implements Payload {}

  /** The value of {@code count} or of an aggregate. */
  record Scalar(@Nullable Object value) implements Payload {}

  /** The types that {@code describe} found. */
  record Schema(List<TypeDescriptor> types) implements Payload {}

  /**
   * What a {@code set} or {@code call} did or, in a dry run, would do. Its JSON kind is {@code
   * rows}.
   *
   * @param unchanged assignments that left the value as it was and have no row
   */
  record Receipt(Rows table, long unchanged, boolean dryRun) implements Payload {}

  /** The outcomes of a request with several statements. */
  record Statements(List<Statement> statements) implements Payload {}

  /** One of several statements: it has either a result or the reason why it did not run. */
  record Statement(String text, @Nullable QueryResult result, @Nullable String skipped) {}
}
