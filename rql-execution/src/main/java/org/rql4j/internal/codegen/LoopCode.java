package org.rql4j.internal.codegen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.stage.Accelerator;

/** A generated loop class. It is hidden, so it is unloaded once nothing refers to it. */
final class LoopCode {
  private final GeneratedLoop prototype;
  private final Profile profile;
  private final List<List<Sightings.Sighting>> meanings;

  /** Whether the JVM has compiled it, which shows when it beats the tree. Races are harmless. */
  boolean ready;

  int trials;
  int wins;

  private LoopCode(
      GeneratedLoop prototype, Profile profile, List<List<Sightings.Sighting>> meanings) {
    this.meanings = meanings;
    this.prototype = prototype;
    this.profile = profile;
  }

  /** Null if the loop would be too large to gain anything. */
  static @Nullable LoopCode compile(StageSegment segment, Profile profile) {
    profile.putCommonFirst();
    var loopClass = new LoopClass();
    var code = new Bytecode(loopClass, segment, profile);
    new LoopEmitter(code, segment).emit();
    return code.finish()
        ? new LoopCode(loopClass.define(), profile, code.sightings.meanings())
        : null;
  }

  Profile profile() {
    return profile;
  }

  /** The loop for one run's segment. */
  Accelerator.Loop bind(StageSegment segment) {
    return new BoundLoop(prototype.fresh(), segment.outline.parts.toArray(), meanings);
  }
}
