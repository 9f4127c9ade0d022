package org.rql4j.conformance.harbour;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.NumericTupleAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.conformance.harbour.Buoy.Bearing;
import org.rql4j.conformance.harbour.Buoy.Chart;
import org.rql4j.conformance.harbour.Buoy.Depth;
import org.rql4j.conformance.harbour.Buoy.Lamp;
import org.rql4j.conformance.harbour.Buoy.Mooring;
import org.rql4j.conformance.harbour.Buoy.Radio;
import org.rql4j.conformance.harbour.Buoy.Swell;
import org.rql4j.conformance.harbour.Buoy.Tint;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** The source {@code buoys}, and one adapter for each capability. */
final class BuoyModule implements RqlModule {
  @Override
  public void configure(ModuleContext context) {
    var north = new Buoy("N1", "North", 30);
    var south = new Buoy("S2", "South", 12);
    var west = new Buoy.Beacon("W3", "West", 18);
    var wreck = new Buoy("X4", "Wreck", 99);
    north.tender = new Buoy("T5", "Tender", 6);
    north.neighbour = wreck;
    south.neighbour = north;
    south.tint = new Tint(1.9999999f, 3e-8f, 0.25f);
    south.lamp = new Buoy.LampProxy();
    west.tint = new Tint(2, 0, 0.25f);
    wreck.sunk = true;
    List<Buoy> buoys = List.of(north, south, west, wreck);
    context
        .addSource("buoys", () -> buoys)
        .nameType(Buoy.Beacon.class, "Light")
        .exclude(type -> type == Buoy.Cable.class)
        .addAdapter(new BuoyAdapter.ForBeacon())
        .addAdapter(new BuoyAdapter())
        .addAdapter(new TintAdapter())
        .addAdapter(new SwellAdapter())
        .addAdapter(new DepthAdapter())
        .addAdapter(new BearingAdapter())
        .addAdapter(new RadioAdapter())
        .addAdapter(new LampAdapter())
        .addAdapter(new MooringAdapter())
        .addAdapter(new ChartAdapter());
  }

  private static final class TintAdapter extends NumericTupleAdapter<Tint> {
    TintAdapter() {
      super(Tint.class, Precision.FLOAT, "a colour", "r", "g", "b");
    }

    @Override
    protected double[] read(Tint tint) {
      return new double[] {tint.r(), tint.g(), tint.b()};
    }

    @Override
    protected Tint build(double[] c) {
      return new Tint((float) c[0], (float) c[1], (float) c[2]);
    }

    @Override
    protected boolean hasArithmetic() {
      return true;
    }
  }

  private static final class SwellAdapter extends NumericTupleAdapter<Swell> {
    SwellAdapter() {
      super(Swell.class, Precision.DOUBLE, "wave heights", "low", "high");
    }

    @Override
    protected double[] read(Swell swell) {
      return new double[] {swell.low(), swell.high()};
    }

    @Override
    protected Swell build(double[] c) {
      if (c[0] > c[1]) {
        throw new IllegalArgumentException("low is above high");
      }
      return new Swell(c[0], c[1]);
    }
  }

  /** Shows {@code "30ft"}, takes a number of feet, and leaves literals to the engine. */
  private static final class DepthAdapter extends TypeAdapter<Depth> {
    DepthAdapter() {
      super(Depth.class);
    }

    @Override
    public String description() {
      return "feet of water";
    }

    @Override
    public Map<String, ?> literalSchema() {
      return Map.of("type", "integer");
    }

    @Override
    public Object encode(Depth depth, Kernel kernel) {
      return depth.feet() + "ft";
    }

    @Override
    public Coerced<Depth> coerce(Object value, Type type, Kernel kernel) {
      // Asking for its own type reaches the built-in rule for literals.
      return value instanceof Number
          ? kernel.coerce(Map.of("feet", value), Depth.class)
          : Coerced.declined();
    }

    @Override
    public @Nullable Boolean equal(Depth depth, Object other, Kernel kernel) {
      return other instanceof Number ? kernel.equal(depth.feet(), other) : null;
    }

    @Override
    public @Nullable Integer compare(Depth depth, Object other, Kernel kernel) {
      return kernel.compare(depth.feet(), other instanceof Depth that ? that.feet() : other);
    }
  }

  private static final class BearingAdapter extends TypeAdapter<Bearing> {
    BearingAdapter() {
      super(Bearing.class);
    }

    @Override
    public Nature nature() {
      return Nature.STRUCT;
    }
  }

  private static final class RadioAdapter extends TypeAdapter<Radio> {
    RadioAdapter() {
      super(Radio.class);
    }

    @Override
    public Nature nature() {
      return Nature.HANDLE;
    }

    @Override
    public void members(MemberTable<Radio> members) {
      members
          .add("channel", int.class, radio -> radio.buoy.channel)
          .setter((radio, channel) -> radio.buoy.channel = channel);
    }
  }

  private static final class LampAdapter extends TypeAdapter<Lamp> {
    LampAdapter() {
      super(Lamp.class);
    }

    @Override
    public LiteralKind literalKind() {
      return LiteralKind.INSTANCED;
    }

    @Override
    public Lamp create(Class<?> type, @Nullable Object outer) {
      var lamp = new Lamp();
      lamp.fittedTo = outer instanceof Buoy buoy ? buoy.name : "";
      return lamp;
    }

    @Override
    public @Nullable Object proxyTarget(Lamp lamp) {
      return lamp instanceof Buoy.LampProxy proxy ? proxy.target : null;
    }
  }

  private static final class MooringAdapter extends TypeAdapter<Mooring> {
    MooringAdapter() {
      super(Mooring.class);
    }

    @Override
    public Object id(Mooring mooring) {
      return mooring.place;
    }

    /** Finds one that no source leads to. */
    @Override
    public @Nullable Mooring resolve(String typeName, String id) {
      return id.equals("far (deep) end") ? new Mooring(id) : null;
    }
  }

  private static final class ChartAdapter extends TypeAdapter<Chart> {
    ChartAdapter() {
      super(Chart.class);
    }

    @Override
    public boolean isLoaded(Chart chart) {
      return false;
    }
  }
}
