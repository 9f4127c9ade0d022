package org.rql4j.internal.plan;

/** A named expression: a column, a group key, an option or a member of an object literal. */
public record Field(String name, Expr expr) {}
