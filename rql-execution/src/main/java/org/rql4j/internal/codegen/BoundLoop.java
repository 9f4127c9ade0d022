package org.rql4j.internal.codegen;

import java.util.List;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.MemberStep;
import org.rql4j.internal.expr.TypeTest;
import org.rql4j.internal.stage.Accelerator;

/** A generated loop in one run. It tells steps and type tests of the classes that it has met. */
final class BoundLoop implements Accelerator.Loop {
  private final GeneratedLoop loop;
  private final List<List<Sightings.Sighting>> meanings;
  private final long[] reported;

  BoundLoop(GeneratedLoop loop, Object[] parts, List<List<Sightings.Sighting>> meanings) {
    this.loop = loop;
    this.meanings = meanings;
    reported = new long[meanings.size()];
    loop.parts = parts;
    loop.sighted = new long[meanings.size()];
    for (List<Sightings.Sighting> word : meanings) {
      for (Sightings.Sighting sighting : word) {
        if (parts[sighting.part()] instanceof MemberStep step) {
          step.expect(sighting.type());
        }
      }
    }
  }

  @Override
  public int run(Object elements, int from, int to) {
    int reached = loop.run(elements, from, to);
    for (int word = 0; word < reported.length; word++) {
      long news = loop.sighted[word] & ~reported[word];
      if (news != 0) {
        reported[word] |= news;
        report(meanings.get(word), news);
      }
    }
    return reached;
  }

  private void report(List<Sightings.Sighting> byBit, long bits) {
    for (long left = bits; left != 0; left &= left - 1) {
      Sightings.Sighting sighting = byBit.get(Long.numberOfTrailingZeros(left));
      if (loop.parts[sighting.part()] instanceof MemberStep step) {
        if (sighting.type() == Row.class) {
          step.noteFound();
        } else {
          step.meet(sighting.type());
        }
      } else {
        ((TypeTest) loop.parts[sighting.part()]).meet(sighting.type());
      }
    }
  }
}
