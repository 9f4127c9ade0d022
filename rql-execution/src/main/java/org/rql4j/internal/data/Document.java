package org.rql4j.internal.data;

/** Marks a map whose keys are its members, as in JSON: a key named {@code count} is no size. */
public interface Document {}
