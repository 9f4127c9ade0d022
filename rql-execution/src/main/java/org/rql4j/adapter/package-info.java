/**
 * Teaches the engine a host's types without touching them. Start at {@link
 * org.rql4j.adapter.TypeAdapter}.
 */
@NullMarked
package org.rql4j.adapter;

import org.jspecify.annotations.NullMarked;
