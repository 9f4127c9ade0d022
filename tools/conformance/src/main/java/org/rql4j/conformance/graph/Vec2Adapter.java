package org.rql4j.conformance.graph;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** Reads and writes a {@link Vec2} as text or as a pair, and orders it by length. */
final class Vec2Adapter extends TypeAdapter<Vec2> {
  private static final String NUMBER = "\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)\\s*";
  private static final Pattern TEXT = Pattern.compile("\\(" + NUMBER + "," + NUMBER + "\\)");
  private static final double TOLERANCE = 1e-9;

  Vec2Adapter() {
    super(Vec2.class);
  }

  @Override
  public String description() {
    return "Vec2: write as \"(x, y)\" or [x, y]";
  }

  @Override
  public Map<String, ?> literalSchema() {
    var number = Map.of("type", "number");
    return Map.of(
        "oneOf",
        List.of(
            Map.of("type", "string"),
            Map.of("type", "array", "items", number, "minItems", 2, "maxItems", 2),
            Map.of("type", "object", "properties", Map.of("x", number, "y", number))));
  }

  @Override
  public void members(MemberTable<Vec2> members) {
    members.add("len", double.class, Vec2::length).describe("vector length sqrt(x*x+y*y)");
  }

  @Override
  public Object encode(Vec2 value, Kernel kernel) {
    return "(" + text(value.x()) + ", " + text(value.y()) + ")";
  }

  @Override
  public Coerced<Vec2> coerce(Object value, Type type, Kernel kernel) {
    if (value instanceof Map) {
      return Coerced.declined();
    }
    Vec2 vector = read(value, kernel);
    return vector == null ? Coerced.refused("expected \"(x, y)\" or [x, y]") : Coerced.to(vector);
  }

  @Override
  public @Nullable Boolean equal(Vec2 value, Object other, Kernel kernel) {
    Vec2 that = read(other, kernel);
    if (that == null) {
      return null;
    }
    return Math.abs(value.x() - that.x()) <= TOLERANCE
        && Math.abs(value.y() - that.y()) <= TOLERANCE;
  }

  @Override
  public @Nullable Integer compare(Vec2 value, Object other, Kernel kernel) {
    Vec2 that = read(other, kernel);
    return that == null ? null : Double.compare(value.length(), that.length());
  }

  @Override
  public double[] components(Vec2 value) {
    return new double[] {value.x(), value.y()};
  }

  @Override
  public @Nullable Vec2 fromComponents(double[] components) {
    return components.length == 2 ? new Vec2(components[0], components[1]) : null;
  }

  private static @Nullable Vec2 read(Object value, Kernel kernel) {
    if (value instanceof Vec2 vector) {
      return vector;
    }
    if (value instanceof String text) {
      Matcher pair = TEXT.matcher(text);
      return pair.matches()
          ? new Vec2(Double.parseDouble(pair.group(1)), Double.parseDouble(pair.group(2)))
          : null;
    }
    List<@Nullable Object> list = kernel.elements(value);
    return list != null
            && list.size() == 2
            && list.get(0) instanceof Number x
            && list.get(1) instanceof Number y
        ? new Vec2(x.doubleValue(), y.doubleValue())
        : null;
  }

  private static String text(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : Double.toString(number);
  }
}
