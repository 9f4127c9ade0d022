package org.rql4j.internal.value;

import org.rql4j.internal.data.Missing;

/** The three truth values, as ints so that conditions allocate nothing. */
public final class Truth {
  public static final int FALSE = 0;
  public static final int TRUE = 1;
  public static final int UNKNOWN = 2;

  private Truth() {}

  public static int of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static int not(int truth) {
    return truth == UNKNOWN ? UNKNOWN : truth ^ 1;
  }

  /** As a value, unknown is missing. */
  public static Object box(int truth) {
    return truth == UNKNOWN ? Missing.VALUE : (Object) (truth == TRUE);
  }
}
