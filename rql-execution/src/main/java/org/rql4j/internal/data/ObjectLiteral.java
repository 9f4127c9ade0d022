package org.rql4j.internal.data;

import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The value of <code>{key: value}</code>. It reads as a map and is written as a new object. */
public final class ObjectLiteral extends LinkedHashMap<String, @Nullable Object> {
  private static final long serialVersionUID = 1;
}
