package org.rql4j.internal.type;

/** A test that an adapter puts on a value or on arguments, and the reason it gives for refusing. */
record Requirement<T>(T test, String reason) {}
