package org.rql4j.internal.codegen;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.stage.Accelerator;

/** One engine's compiled loops, by the shape of the stages that they run. Thread-safe. */
public final class HotLoops implements Accelerator {
  /** How many elements a shape has to pass through the tree first; negative for never. */
  private static final String THRESHOLD_PROPERTY = "org.rql4j.compileAfter";

  private static final long DEFAULT_THRESHOLD = 200_000;
  static final int SHORTEST_STREAM = 128;
  private static final int MAX_SHAPES = 256;

  private final long threshold = Long.getLong(THRESHOLD_PROPERTY, DEFAULT_THRESHOLD);
  private final Map<String, HotShape> shapes = new ConcurrentHashMap<>();
  private final AtomicBoolean compiling = new AtomicBoolean();

  @Override
  public int shortestStream() {
    return threshold < 0 ? Integer.MAX_VALUE : (int) Math.min(threshold, SHORTEST_STREAM);
  }

  @Override
  public @Nullable Watch watch(Stream stream) {
    // A mutation has to know each member that it has read, class by class.
    if (threshold < 0 || stream.run().options().allowMutation() || stream.run().isPeeking()) {
      return null;
    }
    var segment = new StageSegment(stream);
    if (!segment.isWorthCompiling()) {
      return null;
    }
    String key = segment.outline.key.toString();
    HotShape shape = shapes.get(key);
    if (shape == null) {
      if (shapes.size() >= MAX_SHAPES) {
        evict();
      }
      shape = new HotShape(threshold, compiling);
      shapes.put(key, shape);
    }
    return new ShapeWatch(shape, segment);
  }

  /** A flood of one-off queries should not push out the code of those that repeat. */
  private void evict() {
    shapes.values().removeIf(shape -> shape.code() == null);
    if (shapes.size() >= MAX_SHAPES / 2) {
      shapes.clear();
    }
  }
}
