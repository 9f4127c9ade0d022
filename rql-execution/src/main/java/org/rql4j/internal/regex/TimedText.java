package org.rql4j.internal.regex;

import java.util.concurrent.TimeUnit;
import org.rql4j.internal.run.Meter;

/** A text that ends the match that is reading it once the time for one match is up. */
final class TimedText implements CharSequence {
  static final long LIMIT_MS = 50;

  private static final int READS_PER_LOOK = 128;

  /** A match that is late with less work than this was held up by a pause, and goes on. */
  private static final int LEAST_LOOKS = 2_000;

  private final Meter meter;
  private String text = "";
  private int reads;
  private long deadline;
  private long looks;

  TimedText(Meter meter) {
    this.meter = meter;
  }

  TimedText reset(String newText) {
    text = newText;
    reads = READS_PER_LOOK;
    looks = 0;
    return this;
  }

  @Override
  public char charAt(int index) {
    countRead();
    return text.charAt(index);
  }

  private void countRead() {
    if (--reads < 0) {
      lookAtClock();
    }
  }

  /** Timing starts at the first look, so a short text never costs a call to the clock. */
  private void lookAtClock() {
    reads = READS_PER_LOOK;
    meter.checkTime();
    long now = System.nanoTime();
    if (looks++ == 0) {
      deadline = now + TimeUnit.MILLISECONDS.toNanos(LIMIT_MS);
    } else if (now - deadline > 0 && looks > LEAST_LOOKS) {
      throw new Regex.TooSlow();
    }
  }

  @Override
  public int length() {
    countRead();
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
