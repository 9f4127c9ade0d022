package org.rql4j.adapter;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a method or function.
 *
 * @param optional whether a call may leave it out, and so pass {@code defaultValue}
 */
public record Parameter(String name, Type type, boolean optional, @Nullable Object defaultValue) {}
