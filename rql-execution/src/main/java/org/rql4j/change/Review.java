package org.rql4j.change;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.QueryResult;

/**
 * A dry run that can be applied later.
 *
 * @param result what the request would change, or why it fails
 * @param token a short text that {@code Engine.apply} takes, once; null if the dry run failed
 */
public record Review(QueryResult result, @Nullable String token) {}
