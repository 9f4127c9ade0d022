package org.rql4j.internal.run;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * How a query came to objects that a search from the sources does not find. It holds none of them.
 *
 * @param getters the names of the explicit-only members that it read
 * @param start makes the call of a host function at which it started once more
 * @param repeatable false if it made other calls, which cannot be made again
 */
public record AccessRoute(
    Set<String> getters, @Nullable Callable<@Nullable Object> start, boolean repeatable) {
  static final AccessRoute NONE = new AccessRoute(Set.of(), null, true);

  AccessRoute through(String getter) {
    var all = new HashSet<>(getters);
    return all.add(getter) ? new AccessRoute(Set.copyOf(all), start, repeatable) : this;
  }
}
