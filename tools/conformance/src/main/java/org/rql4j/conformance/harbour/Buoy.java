package org.rql4j.conformance.harbour;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A class that knows nothing of RQL; {@link BuoyModule} adapts it and the types of its members. */
public class Buoy {
  public String code;
  public String name;
  public int serial = 100;
  public String notes = "rusty";
  public boolean sunk;
  public Tint tint = new Tint(1, 0.5f, 0);
  public Swell swell = new Swell(0.5, 2);
  public Depth depth;
  public Lamp lamp = new Lamp();
  public Mooring mooring = new Mooring("near");
  public Chart chart = new Chart();
  public List<Cable> cables = List.of(new Cable());
  public @Nullable Buoy tender;
  public @Nullable Buoy neighbour;
  private final Bearing bearing = new Bearing();
  private final Radio radio = new Radio(this);
  final Map<String, Double> readings = new TreeMap<>(Map.of("salt", 3.5, "wind", 12.0));
  List<String> marks = List.of("N");
  int chain = 6;
  int channel = 16;

  Buoy(String code, String name, int feet) {
    this.code = code;
    this.name = name;
    depth = new Depth(feet);
  }

  /** Hands out its own instance, as game engines do. */
  public Bearing getBearing() {
    return bearing;
  }

  public void setBearing(Bearing bearing) {
    this.bearing.degrees = bearing.degrees % 360;
  }

  public Radio getRadio() {
    return radio;
  }

  public String ring() {
    return "dong";
  }

  /** A subclass with an adapter of its own. */
  public static final class Beacon extends Buoy {
    Beacon(String code, String name, int feet) {
      super(code, name, feet);
    }
  }

  /** A tuple with arithmetic. */
  public record Tint(float r, float g, float b) {}

  /** A tuple without. */
  public record Swell(double low, double high) {}

  /** A struct with its own text and order. */
  public record Depth(int feet) {}

  /** A mutable struct. */
  public static final class Bearing {
    public int degrees = 90;
  }

  /** A handle to its buoy's channel. */
  public static final class Radio {
    final Buoy buoy;

    Radio(Buoy buoy) {
      this.buoy = buoy;
    }
  }

  /** Built for the buoy that it is fitted to. */
  public static class Lamp {
    public int watts = 60;
    public String fittedTo = "";
  }

  /** Stands for another lamp. */
  static final class LampProxy extends Lamp {
    final Lamp target = new Lamp();

    LampProxy() {
      target.watts = 25;
    }
  }

  /** Has its id from an adapter. */
  public static final class Mooring {
    final String place;

    public Mooring() {
      this("");
    }

    Mooring(String place) {
      this.place = place;
    }
  }

  /** Never loaded. */
  public static final class Chart {
    public String title = "Approaches";
  }

  /** An excluded type. */
  public static final class Cable {}
}
