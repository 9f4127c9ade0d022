package org.rql4j.result;

import org.jspecify.annotations.Nullable;

/**
 * A value that could not be read or computed. It does not make the query fail. The {@code note}
 * explains it below a table and is not part of the JSON.
 */
public record ErrorValue(Code code, @Nullable String note) {}
