package org.rql4j.result;

/** A place in query text, in UTF-16 code units from 0; {@code end} is exclusive. */
public record Span(int start, int end) {}
