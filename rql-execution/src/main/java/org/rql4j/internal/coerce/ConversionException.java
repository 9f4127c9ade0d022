package org.rql4j.internal.coerce;

/**
 * Says why a value does not fit a type. It has no stack trace, because the fault is in the query.
 */
public final class ConversionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String place;
  private final String cause;
  private final int depth;

  public ConversionException(String cause) {
    this("", cause, 0);
  }

  private ConversionException(String place, String cause, int depth) {
    super(null, null, false, false);
    this.place = place;
    this.cause = cause;
    this.depth = depth;
  }

  /** The same refusal as the enclosing value sees it, whose part {@code step} it concerns. */
  ConversionException inside(String step) {
    return new ConversionException(step + place, cause, depth + 1);
  }

  /** Such as {@code [2].price: expected a number, but got true}. */
  public String reason() {
    return place.isEmpty() ? cause : place.substring(place.startsWith(".") ? 1 : 0) + ": " + cause;
  }

  /** How far inside the value the fault lies. */
  public int depth() {
    return depth;
  }
}
