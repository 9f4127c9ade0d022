package org.rql4j.tools;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.rql4j.Engine;

/** A host for the tools' tests. */
final class Depot {
  final List<Parcel> parcels =
      new ArrayList<>(
          List.of(
              new Parcel(1, "Lamp", Status.OPEN, 3),
              new Parcel(2, "Desk", Status.SHIPPED, 40),
              new Parcel(3, "Chair", Status.OPEN, 7)));

  public enum Status {
    OPEN,
    SHIPPED
  }

  public static final class Parcel {
    public final int id;
    public String name;
    public Status status;
    public int weight;
    public LocalDate due = LocalDate.of(2027, 3, 1);
    public List<String> tags = List.of("Fragile");
    public Map<String, Object> notes = Map.of("colour", "red");
    public String accessToken = "hunter2";

    Parcel(int id, String name, Status status, int weight) {
      this.id = id;
      this.name = name;
      this.status = status;
      this.weight = weight;
    }
  }

  Engine.Builder engine() {
    return Engine.builder().source("parcels", () -> parcels);
  }

  static String query(AgentTools tools, String query) {
    return tools.call(AgentTools.QUERY, Map.of("query", query), null).text();
  }
}
