package org.rql4j.plan;

/** A named expression: a column, a group key, an option or a member of an object literal. */
public record Field(String name, Expr expr) {}
