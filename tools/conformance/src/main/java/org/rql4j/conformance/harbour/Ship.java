package org.rql4j.conformance.harbour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.annotation.RqlReference;

/** A plain class with a member of each kind. */
public class Ship {
  public int id;
  public String name = "";
  public Rig rig = Rig.SLOOP;
  public double tons;
  public float draft;
  public boolean docked;
  public @Nullable String motto;
  public Point at = new Point(0, 0);
  public List<String> flags = new ArrayList<>();
  public Map<String, Integer> cargo = new LinkedHashMap<>();
  public List<Sailor> crew = new ArrayList<>();
  public List<Ship> boats = new ArrayList<>();
  @RqlReference public @Nullable Ship escort;

  /** Adds cargo, or takes it if the amount is negative, and returns what is then aboard. */
  @RqlCallable
  public int load(String good, int amount) {
    int aboard = cargo.getOrDefault(good, 0) + amount;
    if (aboard < 0) {
      throw new IllegalStateException("not enough " + good);
    }
    cargo.put(good, aboard);
    return aboard;
  }

  @RqlCallable
  public void moor() {
    docked = true;
  }

  @RqlCallable
  public String hail() {
    return "ahoy";
  }

  @RqlCallable
  public String hail(String word, int times) {
    return word.repeat(times);
  }

  @RqlCallable
  public double steer(Point to) {
    return to.x() - at.x();
  }

  @RqlCallable
  public String steer(Rig like) {
    return like.name();
  }

  /** Public, but not allowed for {@code call}. */
  public void scuttle() {
    tons = 0;
  }

  /** An enum with plain names. */
  public enum Rig {
    SLOOP,
    KETCH,
    BARQUE
  }

  /** An enum whose names have prefixes, and two of them the same ending. */
  public enum Duty {
    DECK_WATCH,
    NIGHT_WATCH,
    GALLEY_COOK
  }

  /** A struct without an adapter. */
  public record Point(double x, double y) {}

  /** An interface for {@code is} to find. */
  public interface Scheduled {}

  /** A subclass with one more member. */
  public static final class Ferry extends Ship implements Scheduled {
    public int seats;
  }

  /** An object with an id and a name. */
  public static final class Sailor {
    public int id;
    public String name;
    public Duty duty;
    public int age;

    public Sailor() {
      this(0, "", Duty.DECK_WATCH, 18);
    }

    Sailor(int id, String name, Duty duty, int age) {
      this.id = id;
      this.name = name;
      this.duty = duty;
      this.age = age;
    }
  }
}
