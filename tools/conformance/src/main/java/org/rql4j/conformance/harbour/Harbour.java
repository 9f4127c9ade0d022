package org.rql4j.conformance.harbour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.annotation.RqlReference;

/** The source {@code port}. Its constructor holds the data of the vectors. */
public final class Harbour {
  public String name = "Kelda";
  public int fee = 5;
  public List<Ship> ships = new ArrayList<>();
  @RqlReference public Map<Integer, Ship> berths = new LinkedHashMap<>();
  @RqlReference public @Nullable Ship flagship;
  public Map<Ship.Duty, String> rota = new LinkedHashMap<>(Map.of(Ship.Duty.GALLEY_COOK, "Bo"));
  public List<Gauge> gauges = List.of(new Gauge(1), new Gauge(2));
  public Notice notice = new Notice();

  /** A list that holds itself. */
  public List<Object> loop = new ArrayList<>(List.of(1));

  Harbour() {
    Ship petrel = ship(new Ship(), 1, "Petrel", 40);
    petrel.draft = 1.1f;
    petrel.docked = true;
    petrel.motto = "Ever on";
    petrel.flags.addAll(List.of("red", "gold"));
    petrel.cargo.put("tea", 12);
    petrel.cargo.put("salt", 3);
    petrel.crew.add(new Ship.Sailor(11, "Ada", Ship.Duty.DECK_WATCH, 34));
    petrel.crew.add(new Ship.Sailor(12, "Bo", Ship.Duty.GALLEY_COOK, 19));
    petrel.boats.add(ship(new Ship(), 4, "Dinghy", 2));
    petrel.boats.get(0).boats.add(ship(new Ship(), 5, "Raft", 1));

    Ship.Ferry heron = ship(new Ship.Ferry(), 2, "Heron", 250.5);
    heron.rig = Ship.Rig.KETCH;
    heron.draft = 2.5f;
    heron.at = new Ship.Point(3, 4);
    heron.flags.add("blue");
    heron.cargo.put("tea", 5);
    heron.crew.add(new Ship.Sailor(13, "Cy", Ship.Duty.NIGHT_WATCH, 52));
    heron.boats.add(ship(new Ship(), 6, "Skiff", 3));
    heron.seats = 80;

    Ship albatross = ship(new Ship(), 3, "albatross", 40);
    albatross.draft = 0.7f;
    albatross.docked = true;
    albatross.motto = "";
    albatross.at = new Ship.Point(3, 4);

    petrel.escort = heron;
    heron.escort = petrel;
    ships.addAll(List.of(petrel, heron, albatross));
    berths.put(7, petrel);
    berths.put(9, heron);
    notice.about = petrel;
    loop.add(loop);
  }

  /** Adds a ship, with an id from 23 up. */
  @RqlCallable
  public Ship launch(String name) {
    Ship ship = ship(new Ship(), 20 + ships.size(), name, 0);
    ships.add(ship);
    return ship;
  }

  @Nullable Ship find(String name) {
    return ships.stream().filter(ship -> ship.name.equals(name)).findFirst().orElse(null);
  }

  private static <S extends Ship> S ship(S ship, int id, String name, double tons) {
    ship.id = id;
    ship.name = name;
    ship.tons = tons;
    return ship;
  }

  /** An object with neither id nor name. */
  public static final class Notice {
    public String text = "Slow";
    public List<String> signed = List.of("Ada", "Cy");
    @RqlReference public @Nullable Ship about;
  }
}
