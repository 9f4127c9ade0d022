package org.rql4j.internal.codegen;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/** A seeded graph with every kind of member and list that compiled loops treat on their own. */
public final class RandomWorld {
  /** Each getter call, in order. */
  final StringBuilder calls = new StringBuilder();

  /** Whether generated code made the first of the {@link #calls}. */
  boolean startedCompiled;

  final List<Object> things = new ArrayList<>();
  private final Random random;
  private int ids;

  RandomWorld(long seed, int size) {
    random = new Random(seed);
    for (int i = 0; i < size; i++) {
      things.add(random.nextInt(25) == 0 ? pick(null, "stray", 7, Map.of("n", 3)) : thing(2));
    }
  }

  Map<Integer, Object> byPosition() {
    var map = new TreeMap<Integer, Object>();
    things.forEach(thing -> map.put(map.size(), thing));
    return map;
  }

  private Object pick(Object... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private Object thing(int depth) {
    Thing thing =
        switch (random.nextInt(7)) {
          case 0 -> new Beast();
          case 1 -> new Hidden();
          case 2 -> new Faulty();
          case 3 -> new Mortal();
          case 4 -> new Odd();
          default -> new Thing();
        };
    if (depth > 0) {
      thing.link = random.nextInt(4) == 0 ? null : thing(depth - 1);
      var parts = new ArrayList<Object>();
      for (int n = random.nextInt(4); n > 0; n--) {
        parts.add(thing(0));
      }
      thing.parts =
          pick(parts, parts, List.copyOf(parts), parts.toArray(), new LinkedList<>(parts), null);
    }
    return random.nextInt(20) == 0 ? Optional.of(thing) : thing;
  }

  public enum Tone {
    RED,
    GREEN,
    BLUE
  }

  public record Spot(float x, double y) {}

  public class Thing {
    public final int id = ++ids;
    public final LocalDate day = LocalDate.of(2024, 5, 1 + id % 3);
    public short small = (short) random.nextInt(5);
    private final int n = random.nextInt(10) - 2;
    private final long big = (Long) pick(3L, 999_999_999_999_999L, 9_007_199_254_740_993L, -5L);
    private final float f = (Float) pick(0.1f, 2.5f, 9.95f, Float.NaN);
    private final double d = (Double) pick(0.0, 0.1, -3.5, 1e300);
    private final boolean on = random.nextBoolean();
    private final Boolean maybe = (Boolean) pick(true, false, null);
    private final String name = (String) pick("Oak", "soaked", "elm", "", null, "db://a:b@c");
    private final String password = "hunter2";
    private final Tone tone = (Tone) pick(Tone.RED, Tone.GREEN, Tone.BLUE, null);
    private final Object any = pick(1, 2.5, "oak", new BigDecimal("0.10"), null, Optional.of(4));
    private final Spot spot = new Spot(random.nextInt(8) / 2f, random.nextInt(4));
    public final Object numbers =
        pick(new int[] {1, id % 4}, new long[] {big, 2}, new double[] {d, 2.5}, new int[0], null);
    public final Map<String, Object> extras =
        random.nextBoolean() ? Map.of("n", n) : new TreeMap<>(Map.of("token", "t", "size", 2));
    public final Optional<String> note = Optional.ofNullable(name);
    public final Set<String> tags = random.nextBoolean() ? Set.of("oak") : Set.of("RED", "elm");
    private Object link;
    private Object parts = List.of();

    <T> T read(char member, T value) {
      if (calls.isEmpty()) {
        startedCompiled =
            StackWalker.getInstance(
                    Set.of(
                        StackWalker.Option.SHOW_HIDDEN_FRAMES,
                        StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(
                    frames ->
                        frames.anyMatch(
                            frame ->
                                GeneratedLoop.class.isAssignableFrom(frame.getDeclaringClass())));
      }
      calls.append(member).append(id);
      return value;
    }

    public int getN() {
      return read('n', n);
    }

    public long getBig() {
      return read('b', big);
    }

    public float getF() {
      return read('f', f);
    }

    public double getD() {
      return read('d', d);
    }

    public boolean isOn() {
      return read('o', on);
    }

    public Boolean getMaybe() {
      return read('m', maybe);
    }

    public String getName() {
      return read('s', name);
    }

    public String getPassword() {
      return read('w', password);
    }

    public Tone getTone() {
      return read('t', tone);
    }

    public Object getAny() {
      return read('a', any);
    }

    public Spot getSpot() {
      return read('p', spot);
    }

    public Object getLink() {
      return read('l', link);
    }

    public Object getParts() {
      return read('c', parts);
    }
  }

  public class Beast extends Thing {
    public int rage = random.nextInt(6);
  }

  private class Hidden extends Thing {
    public double getRage() {
      return read('r', id / 4.0);
    }
  }

  public class Faulty extends Thing {
    @Override
    public int getN() {
      if (id % 2 == 0) {
        throw new IllegalStateException("no n for " + id);
      }
      return super.getN();
    }

    @Override
    public Object getLink() {
      if (id % 3 == 0) {
        throw new IllegalStateException("no link");
      }
      return super.getLink();
    }
  }

  public class Mortal extends Thing {}

  public class Odd extends Thing {}

  static List<TypeAdapter<?>> adapters() {
    return List.of(
        new TypeAdapter<Mortal>(Mortal.class) {
          @Override
          public Boolean isAlive(Mortal mortal) {
            return mortal.id % 2 == 0;
          }
        },
        new TypeAdapter<Odd>(Odd.class) {
          @Override
          public void members(MemberTable<Odd> members) {
            members.hide("d").secret("f").add("rage", long.class, odd -> odd.read('v', 3L));
            members
                .addMap("more", int.class, odd -> List.of("extra"), (odd, key) -> odd.read('x', 2))
                .asMembers();
          }
        });
  }
}
