package org.rql4j.conformance.harbour;

import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.rql4j.annotation.RqlInclude;

/** The source {@code members}: one sample of each way in which a Java class has members. */
public final class MemberSamples {
  public int id = 1;
  public Winch winch = new Winch();
  public Object stowaway = new Stowaway();
  public Map.Entry<String, Integer> pair = Map.entry("rope", 6);
  public Object hatch =
      Proxy.newProxyInstance(
          Hatch.class.getClassLoader(),
          new Class<?>[] {Hatch.class},
          (proxy, method, arguments) -> 3);
  public Permit permit = new Permit(8, "Ada");
  public Tide tide = new Tide(1, 4);
  public List<Leg> routes = List.of(route("Oban"), route("Wick"), route("Oban"));
  public Crate crate = new Crate(new Crate(new Crate(new Crate("pearl"))));

  /** The first two hold equal maps that were filled in different orders. */
  public List<Crate> crates =
      List.of(crate("a", "b"), crate("b", "a"), crate("a", "c"), new Crate(tide), new Crate(crate));

  /** Each holds a list that holds the crate itself. */
  public List<Crate> endless = List.of(endless(), endless());

  public Convoy convoy = new Convoy();
  public List<Touchy> touchy = List.of(new Touchy(), new Touchy());
  public List<Grade> grades = List.of(new Grade("b"), new Grade("A"), new Grade("B"));
  public Object type = String.class;
  public Object worker = new Thread("pilot");
  public Future<String> reply = new CompletableFuture<>();
  public Login login = new Login("ada", "hunter2", 3);
  public Map<String, String> settings =
      new TreeMap<>(Map.of("API_KEY", "k-123", "region", "north"));
  public URI feed = URI.create("https://ada:hunter2@feed.example/tides");

  private static Leg route(String end) {
    return new Leg("Kelda", new Leg("Skye", new Leg("Mull", new Leg(end, null))));
  }

  private static Crate crate(String firstKey, String secondKey) {
    var content = new LinkedHashMap<>(Map.of(firstKey, 1));
    content.put(secondKey, 1);
    return new Crate(content);
  }

  private static Crate endless() {
    var content = new ArrayList<Crate>();
    content.add(new Crate(content));
    return content.get(0);
  }

  /** A base class, whose members come first. */
  public static class Machine {
    public final String maker = "Lister";
  }

  /** Getters, accessors, private fields, and methods that only look like members. */
  public static final class Winch extends Machine {
    private int speed = 2;
    private boolean locked = true;
    @RqlInclude private int turns = 9;
    private int wear;

    public int speed() {
      return speed;
    }

    public Winch speed(int speed) {
      this.speed = 2 * speed;
      return this;
    }

    public boolean isLocked() {
      return locked;
    }

    public void setLocked(boolean locked) {
      this.locked = locked;
    }

    /** No field backs it, and each read leaves a trace. */
    public int getStrain() {
      return ++wear;
    }

    public int release() {
      return --turns;
    }
  }

  static final class Stowaway {
    public final String hideout = "hold";
  }

  /** Implemented by a JDK proxy. */
  public interface Hatch {
    int getDeck();
  }

  /** A record with an identity. */
  public record Permit(int id, String holder) {}

  /** A record that checks its components. */
  public record Tide(int low, int high) {
    public Tide {
      if (low > high) {
        throw new IllegalArgumentException("low is above high");
      }
    }
  }

  /** A record that holds its own type. */
  public record Leg(String to, @Nullable Leg next) {}

  /** A record that holds anything. */
  public record Crate(Object content) {}

  /** A record with a secret, and a number whose name looks like one. */
  public record Login(String user, String password, int token) {}

  /** Iterable, but with a member of its own. */
  public static final class Convoy implements Iterable<String> {
    public String leader = "Petrel";

    @Override
    public Iterator<String> iterator() {
      return List.of(leader).iterator();
    }
  }

  /** Fails if the engine calls what every object has. */
  public static final class Touchy {
    public int size = 1;

    @Override
    public boolean equals(@Nullable Object other) {
      throw new UnsupportedOperationException();
    }

    @Override
    public int hashCode() {
      throw new UnsupportedOperationException();
    }

    @Override
    public String toString() {
      throw new UnsupportedOperationException();
    }
  }

  /** A value class, whose equality and order ignore case. */
  public static final class Grade implements Comparable<Grade> {
    public final String mark;

    Grade(String mark) {
      this.mark = mark;
    }

    @Override
    public int compareTo(Grade other) {
      return mark.compareToIgnoreCase(other.mark);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Grade that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
      return mark.toLowerCase(Locale.ROOT).hashCode();
    }
  }
}
