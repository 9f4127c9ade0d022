package org.rql4j.conformance.harbour;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;

/** Makes each kind of member edit on a {@link Buoy}. */
final class BuoyAdapter extends TypeAdapter<Buoy> {
  BuoyAdapter() {
    super(Buoy.class);
  }

  @Override
  public Boolean isAlive(Buoy buoy) {
    return !buoy.sunk;
  }

  @Override
  public void members(MemberTable<Buoy> members) {
    members
        .identity("code")
        .hide("notes")
        .readOnly("serial")
        .explicitOnly("tender")
        .reference("neighbour")
        .include(field -> field.getName().equals("chain"))
        .allowMethods("ring");
    members.add("label", String.class, buoy -> "buoy " + buoy.code);
    members
        .add("links", int.class, buoy -> 10 * buoy.chain)
        .setter((buoy, links) -> buoy.chain = links / 10)
        .require((buoy, links) -> links > 0, "a chain needs links");
    members
        .add("marks", new TypeRef<List<String>>() {}, buoy -> new ArrayList<>(buoy.marks))
        .setter((buoy, marks) -> buoy.marks = marks);
    members.copyOnRead("marks");
    members
        .addMap(
            "sensors",
            double.class,
            buoy -> buoy.readings.keySet(),
            (buoy, key) -> buoy.readings.get(key))
        .setter((buoy, key, value) -> buoy.readings.put(key, value))
        .require((buoy, key, value) -> value < 100, "off the scale");
    members.addMap("plate", String.class, buoy -> List.of("code"), (buoy, key) -> buoy.code);
    members
        .method("flash", String.class, (buoy, call) -> call.get("times") + " " + call.get("colour"))
        .parameter("times", int.class)
        .optional("colour", String.class, "white")
        .require((buoy, call) -> call.<Integer>get("times") < buoy.depth.feet(), "too many");
    members
        .method("fit", String.class, (buoy, call) -> call.<Buoy.Lamp>get("lamp").fittedTo)
        .parameter("lamp", Buoy.Lamp.class);
  }

  /** Overrules the adapter of its base class. */
  static final class ForBeacon extends TypeAdapter<Buoy.Beacon> {
    ForBeacon() {
      super(Buoy.Beacon.class);
    }

    @Override
    public void members(MemberTable<Buoy.Beacon> members) {
      members.add("label", String.class, beacon -> "light " + beacon.code);
      members.display("label").hideMethods("ring");
      members
          .method("fit", String.class, (beacon, call) -> "built in")
          .parameter("lamp", Buoy.Lamp.class);
    }
  }
}
