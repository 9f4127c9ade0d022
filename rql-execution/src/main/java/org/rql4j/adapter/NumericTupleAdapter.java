package org.rql4j.adapter;

import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.text.NumberText;

/**
 * Makes a small struct of numbers, such as a vector or a colour, read as {@code (1, 2.5, 0)}.
 *
 * <p>It is set from that text, from a list of numbers or from an object literal, and equals any of
 * those within a tolerance of 1e-5. An object literal is compared only in the components it names.
 *
 * <pre>{@code
 * final class Vec2Adapter extends NumericTupleAdapter<Vec2> {
 *   Vec2Adapter() { super(Vec2.class, Precision.FLOAT, "a point on the map", "x", "y"); }
 *   protected double[] read(Vec2 v) { return new double[] {v.x, v.y}; }
 *   protected Vec2 build(double[] c) { return new Vec2((float) c[0], (float) c[1]); }
 *   protected boolean hasArithmetic() { return true; }
 * }
 * }</pre>
 */
public abstract class NumericTupleAdapter<T> extends TypeAdapter<T> {
  private static final double TOLERANCE = 1e-5;
  private static final Pattern NUMBER =
      Pattern.compile(
          "([+-]?)(?:(nan)|(inf|infinity)|(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[+-]?\\d++)?)",
          Pattern.CASE_INSENSITIVE);

  /** The type of the components, which decides how many digits are shown. */
  public enum Precision {
    /** Six significant digits; less than 1e-6 is shown as 0. */
    FLOAT(6, 1e-6),
    /** Twelve significant digits; less than 1e-9 is shown as 0. */
    DOUBLE(12, 1e-9);

    private final int digits;
    private final double noise;

    Precision(int digits, double noise) {
      this.digits = digits;
      this.noise = noise;
    }

    private String show(double component) {
      return Math.abs(component) < noise
          ? "0"
          : NumberText.of(NumberText.roundSignificant(component, digits));
    }
  }

  private final Class<T> type;
  private final Precision precision;
  private final String description;
  private final List<String> names;

  /**
   * Adapts {@code type} and its subclasses.
   *
   * @param description one line about the type, for schemas
   * @param names the components in order, named as the type's members are
   */
  protected NumericTupleAdapter(
      Class<T> type, Precision precision, String description, String... names) {
    super(type);
    this.type = type;
    this.precision = precision;
    this.description = description;
    this.names = List.of(names);
    if (names.length == 0 || new HashSet<>(this.names).size() < names.length) {
      throw new IllegalArgumentException(
          type.getName() + " needs one or more distinct component names, not " + this.names);
    }
  }

  /** The value's components, one for each name. */
  protected abstract double[] read(T value);

  /**
   * A new value with these components, one for each name. It also judges a write to one of them.
   *
   * @throws IllegalArgumentException to refuse them, with a message that says what is accepted
   */
  protected abstract T build(double[] components);

  /** Whether the type takes part in {@code + - * /} and the vector functions. Off by default. */
  protected boolean hasArithmetic() {
    return false;
  }

  /** The values of the last components where a query leaves them out, such as an alpha of 1. */
  protected double[] trailingDefaults() {
    return new double[0];
  }

  /** What a refusal says is expected. Extend it together with {@link #parse}. */
  protected String expectedForm() {
    String list = String.join(", ", names);
    return "\"(" + list + ")\", [" + list + "] or an object with those members";
  }

  /** The numbers in a text; null if it has the wrong form. Override it to accept more forms. */
  protected double @Nullable [] parse(String text) {
    String tuple = text.strip();
    if (!tuple.startsWith("(") || !tuple.endsWith(")")) {
      return null;
    }
    String[] parts = tuple.substring(1, tuple.length() - 1).split(",", names.size() + 1);
    var numbers = new double[parts.length];
    for (int i = 0; i < parts.length; i++) {
      Matcher number = NUMBER.matcher(parts[i].strip());
      if (!number.matches()) {
        return null;
      }
      String digits = number.group(3) == null ? number.group() : number.group(1) + "Infinity";
      numbers[i] = number.group(2) == null ? Double.parseDouble(digits) : Double.NaN;
    }
    return numbers;
  }

  @Override
  public Nature nature() {
    return Nature.STRUCT;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public Map<String, ?> literalSchema() {
    Map<String, ?> number = Map.of("type", "number");
    var properties = new LinkedHashMap<String, Object>();
    names.forEach(name -> properties.put(name, number));
    int fewest = names.size() - trailingDefaults().length;
    return Map.of(
        "anyOf",
        List.of(
            schema("string", Map.of("description", expectedForm())),
            schema("array", Map.of("items", number, "minItems", fewest, "maxItems", names.size())),
            schema("object", Map.of("properties", properties))));
  }

  @Override
  public Object encode(T value, Kernel kernel) {
    var text = new StringJoiner(", ", "(", ")");
    for (double component : read(value)) {
      text.add(precision.show(component));
    }
    return text.toString();
  }

  @Override
  public Coerced<T> coerce(Object value, Type target, Kernel kernel) {
    if (target instanceof Class<?> wanted && !wanted.isAssignableFrom(type)) {
      return Coerced.declined();
    }
    if (value instanceof Map<?, ?> literal) {
      return fromLiteral(literal, kernel);
    }
    double[] components = componentsOf(value, kernel);
    return components == null ? Coerced.refused("expected " + expectedForm()) : built(components);
  }

  @Override
  public @Nullable Boolean equal(T value, Object other, Kernel kernel) {
    double[] own = read(value);
    if (other instanceof Map<?, ?> literal) {
      @Nullable Number[] named = named(literal);
      return named == null ? null : matches(own, named);
    }
    double[] others = componentsOf(other, kernel);
    if (others == null) {
      return null;
    }
    for (int i = 0; i < own.length; i++) {
      if (!close(own[i], others[i])) {
        return false;
      }
    }
    return true;
  }

  @Override
  public double @Nullable [] components(T value) {
    return hasArithmetic() ? read(value) : null;
  }

  @Override
  public @Nullable T fromComponents(double[] components) {
    return hasArithmetic() && components.length == names.size() ? builtOrNull(components) : null;
  }

  @Override
  public @Nullable T copy(T value) {
    return builtOrNull(read(value).clone());
  }

  private Coerced<T> fromLiteral(Map<?, ?> literal, Kernel kernel) {
    double[] components = leading(named(literal), literal.size());
    if (components != null) {
      return built(components);
    }
    // Only the type itself knows the defaults of the other components.
    Coerced<T> filled = kernel.coerce(literal, type);
    return filled instanceof Coerced.Converted<T> made && made.value() != null
        ? built(read(made.value()))
        : filled;
  }

  private Coerced<T> built(double[] components) {
    for (double component : components) {
      if (precision == Precision.FLOAT
          && Double.isFinite(component)
          && Float.isInfinite((float) component)) {
        return Coerced.refused(NumberText.of(component) + " is too large for a float");
      }
    }
    try {
      return Coerced.to(build(components));
    } catch (IllegalArgumentException e) {
      return Coerced.refused(e.getMessage() == null ? "expected " + description : e.getMessage());
    }
  }

  private @Nullable T builtOrNull(double[] components) {
    return built(components) instanceof Coerced.Converted<T> made ? made.value() : null;
  }

  private double @Nullable [] componentsOf(Object value, Kernel kernel) {
    if (type.isInstance(value)) {
      return read(type.cast(value));
    }
    if (value instanceof String text) {
      return completed(parse(text));
    }
    List<@Nullable Object> elements = kernel.elements(value);
    return elements == null ? null : leading(elements.toArray(), elements.size());
  }

  /** The components that start with the first {@code count} values, if those are numbers. */
  private double @Nullable [] leading(@Nullable Object @Nullable [] values, int count) {
    if (values == null || count > names.size()) {
      return null;
    }
    var numbers = new double[count];
    for (int i = 0; i < count; i++) {
      if (!(values[i] instanceof Number number)) {
        return null;
      }
      numbers[i] = number instanceof Float single ? NumberText.widen(single) : number.doubleValue();
    }
    return completed(numbers);
  }

  private double @Nullable [] completed(double @Nullable [] given) {
    if (given == null) {
      return null;
    }
    double[] defaults = trailingDefaults();
    int lacking = names.size() - given.length;
    if (lacking < 0 || lacking > defaults.length) {
      return null;
    }
    double[] all = Arrays.copyOf(given, names.size());
    System.arraycopy(defaults, defaults.length - lacking, all, given.length, lacking);
    return all;
  }

  /** A literal's numbers, each at its component's place; null if it holds anything else. */
  private @Nullable Number @Nullable [] named(Map<?, ?> literal) {
    @Nullable Number[] numbers = new Number[names.size()];
    for (Map.Entry<?, ?> entry : literal.entrySet()) {
      int place = entry.getKey() instanceof String key ? placeOf(key) : -1;
      if (place < 0 || !(entry.getValue() instanceof Number number)) {
        return null;
      }
      numbers[place] = number;
    }
    return numbers;
  }

  private int placeOf(String key) {
    int place = names.indexOf(key);
    for (int i = 0; place < 0 && i < names.size(); i++) {
      place = names.get(i).equalsIgnoreCase(key) ? i : -1;
    }
    return place;
  }

  private static boolean matches(double[] own, @Nullable Number[] named) {
    for (int i = 0; i < own.length; i++) {
      Number wanted = named[i];
      if (wanted != null && !close(own[i], wanted.doubleValue())) {
        return false;
      }
    }
    return true;
  }

  private static boolean close(double a, double b) {
    double larger = Math.max(Math.abs(a), Math.abs(b));
    return Double.isFinite(larger) ? Math.abs(a - b) <= TOLERANCE * Math.max(1, larger) : a == b;
  }

  private static Map<String, ?> schema(String type, Map<String, ?> keywords) {
    var schema = new LinkedHashMap<String, Object>();
    schema.put("type", type);
    schema.putAll(new TreeMap<>(keywords));
    return schema;
  }
}
