package org.rql4j.result;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an engine can do, for clients that adapt to it.
 *
 * @param methods the collection methods and the functions that also work as methods
 */
public record Manifest(
    String runtime,
    List<SourceDescriptor> sources,
    List<String> stages,
    List<String> functions,
    List<String> methods,
    MutationSupport mutations,
    Map<String, Long> limits,
    List<TypeDescriptor> types) {

  /** A source and the type of its value. */
  public record SourceDescriptor(String name, String type, @Nullable String description) {}

  /** Whether {@code set} and {@code call} work, on how many targets, and what can be called. */
  public record MutationSupport(boolean enabled, long maxTargets, List<String> callable) {}
}
