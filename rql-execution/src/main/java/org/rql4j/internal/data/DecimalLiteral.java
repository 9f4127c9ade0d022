package org.rql4j.internal.data;

import java.math.BigDecimal;

/** A fractional literal: a double, until it meets an exact number and shows all its digits. */
public final class DecimalLiteral extends Number {
  private static final long serialVersionUID = 1;

  private final BigDecimal digits;
  private final double value;
  private final boolean isShort;

  public DecimalLiteral(BigDecimal digits) {
    this.digits = digits;
    this.value = digits.doubleValue();
    this.isShort = digits.precision() <= 15 && Math.abs(digits.scale()) < 290;
  }

  /** The number as it was written. */
  public BigDecimal digits() {
    return digits;
  }

  /** Whether its double says all there is to say about it. */
  public boolean isShort() {
    return isShort;
  }

  @Override
  public int intValue() {
    return (int) value;
  }

  @Override
  public long longValue() {
    return (long) value;
  }

  @Override
  public float floatValue() {
    return (float) value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public String toString() {
    return digits.toString();
  }
}
