package org.rql4j.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Segment;
import org.rql4j.module.Source;

/**
 * A path that starts with the name of a source, which may have dots, and the segments below that.
 */
public record SourcePath(Source source, List<Segment> below) {
  private static final int MAX_PARTS = 16;

  /** For the longest name that fits; null if none does. */
  public static @Nullable SourcePath of(Host host, List<Segment> segments) {
    SourcePath longest = null;
    String name = null;
    for (int i = 0;
        i < Math.min(segments.size(), MAX_PARTS)
            && segments.get(i) instanceof Segment.Member member;
        i++) {
      name = name == null ? member.name() : name + '.' + member.name();
      Source source = host.sources().get(name);
      if (source != null) {
        longest = new SourcePath(source, segments.subList(i + 1, segments.size()));
      }
    }
    return longest;
  }
}
