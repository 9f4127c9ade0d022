package org.rql4j.internal.data;

import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** The error values that are the same wherever they arise. */
public final class Errors {
  public static final ErrorValue NOT_LOADED =
      new ErrorValue(Code.UNSUPPORTED, "not loaded, and a query fetches nothing");

  public static final ErrorValue TYPE_MISMATCH = new ErrorValue(Code.TYPE_MISMATCH, null);
  public static final ErrorValue DIV_BY_ZERO = new ErrorValue(Code.DIV_BY_ZERO, null);

  private Errors() {}
}
