package org.rql4j.result;

/** What a statement cost. */
public record Stats(long visited, long elapsedMs) {}
