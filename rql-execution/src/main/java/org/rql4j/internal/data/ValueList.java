package org.rql4j.internal.data;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** A list that the query built. Its elements are query values already. */
public final class ValueList extends ArrayList<@Nullable Object> {
  private static final long serialVersionUID = 1;

  public ValueList() {}

  public ValueList(int capacity) {
    super(capacity);
  }
}
