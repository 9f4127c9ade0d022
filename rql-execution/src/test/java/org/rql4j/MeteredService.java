package org.rql4j;

import java.util.List;

/** For {@link AbsentLibraryTest}, which loads it without its {@link Metric}. */
public class MeteredService {
  public interface Metric {}

  public String name = "mail";
  public List<Metric> gauges = List.of();
  private List<Metric> counters = List.of();

  public List<Metric> getCounters() {
    return counters;
  }

  public void setCounters(List<Metric> counters) {
    this.counters = counters;
  }
}
