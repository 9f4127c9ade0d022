package org.rql4j.result;

import org.jspecify.annotations.Nullable;

/** A cell that stands for an object: its reference, and its display name if it has one. */
public record Summary(String ref, @Nullable String name) {}
