package org.rql4j.conformance.harbour;

import java.util.LinkedHashMap;
import java.util.Map;

/** A class whose getters and setters misbehave. */
public final class Gauge {
  public final int id;
  public Map<String, Integer> marks = new LinkedHashMap<>();
  private int level = 4;
  private int alarm = 1;
  private int fuse;
  private final String seal = "wax";

  Gauge(int id) {
    this.id = id;
  }

  public int getLevel() {
    return level;
  }

  /** Stores no more than 10. */
  public void setLevel(int level) {
    this.level = Math.min(level, 10);
  }

  public int getAlarm() {
    return alarm;
  }

  /** On gauge 2 it refuses more than 5, but only after storing it. */
  public void setAlarm(int alarm) {
    this.alarm = alarm;
    if (id == 2 && alarm > 5) {
      throw new IllegalArgumentException("too high");
    }
  }

  /** Throws once the fuse has been set. */
  public int getFuse() {
    if (fuse != 0) {
      throw new IllegalStateException("blown");
    }
    return fuse;
  }

  public void setFuse(int fuse) {
    this.fuse = fuse;
  }

  public String getSeal() {
    return seal;
  }

  /** Ignores the value. */
  public void setSeal(String seal) {}

  /** Throws on gauge 2. */
  public int getReading() {
    if (id == 2) {
      throw new IllegalStateException("jammed");
    }
    return 7;
  }
}
