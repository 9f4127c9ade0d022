package org.rql4j.plan;

/** The operators of a plan, under their canonical spellings. */
public enum Operator {
  NOT("not"),
  NEG("neg"),
  OR("or"),
  AND("and"),
  EQ("=="),
  NE("!="),
  LT("<"),
  LE("<="),
  GT(">"),
  GE(">="),
  CONTAINS("contains"),
  STARTS_WITH("starts-with"),
  ENDS_WITH("ends-with"),
  MATCHES("matches"),
  IN("in"),
  IS("is"),
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  INDEX("index");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  /** The spelling in a plan's JSON. */
  public String symbol() {
    return symbol;
  }

  /** How many operands it takes. */
  public int arity() {
    return this == NOT || this == NEG ? 1 : 2;
  }
}
