package org.rql4j.internal.regex;

import java.util.concurrent.TimeUnit;
import org.rql4j.internal.run.Meter;

/** A text that ends the match that is reading it once the time for one match is up. */
final class TimedText implements CharSequence {
  static final long LIMIT_MS = 50;

  private static final int READS_PER_LOOK = 128;

  private final Meter meter;
  private String text = "";
  private int reads;
  private long deadline;
  private boolean timing;

  TimedText(Meter meter) {
    this.meter = meter;
  }

  TimedText reset(String newText) {
    text = newText;
    reads = READS_PER_LOOK;
    timing = false;
    return this;
  }

  @Override
  public char charAt(int index) {
    if (--reads < 0) {
      lookAtClock();
    }
    return text.charAt(index);
  }

  /** Timing starts at the first look, so a short text never costs a call to the clock. */
  private void lookAtClock() {
    reads = READS_PER_LOOK;
    meter.tick();
    long now = System.nanoTime();
    if (!timing) {
      timing = true;
      deadline = now + TimeUnit.MILLISECONDS.toNanos(LIMIT_MS);
    } else if (now - deadline > 0) {
      throw new Regex.TooSlow();
    }
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
