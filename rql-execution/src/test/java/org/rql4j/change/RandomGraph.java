package org.rql4j.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rql4j.annotation.RqlCallable;

/** A random graph whose every write is counted, and can be made to fail. */
public final class RandomGraph {
  public record Point(int x, int y) {}

  public record Shape(Point at, List<Integer> marks) {}

  final List<Node> nodes = new ArrayList<>();
  int writes;
  int calls;

  /** The write that throws, counted from 1; 0 for none. */
  int failAt;

  /** Whether that write takes effect before it throws. */
  boolean failLate;

  RandomGraph(long seed) {
    var random = new Random(seed);
    int size = 2 + random.nextInt(4);
    IntStream.range(0, size).forEach(id -> nodes.add(new Node(id, random)));
    nodes.forEach(node -> node.peer = nodes.get(random.nextInt(size)));
    writes = 0;
  }

  private void write(Runnable effect) {
    boolean fails = ++writes == failAt;
    if (!fails || failLate) {
      effect.run();
    }
    if (fails) {
      throw new IllegalStateException("injected");
    }
  }

  /** The whole state, read without the engine. */
  String snapshot() {
    return nodes.stream()
        .map(
            n ->
                List.of(
                        n.id,
                        n.level,
                        n.peer.id,
                        n.shape,
                        n.tags,
                        n.stock,
                        n.spots,
                        n.hits,
                        Arrays.toString(n.cells))
                    .toString())
        .collect(Collectors.joining("\n"));
  }

  public final class Node {
    public final int id;
    public final AtomicInteger hits = new AtomicInteger();
    public final int[] cells = {1, 2};
    public final Map<String, Integer> stock = new Stock();
    private int level;
    private Node peer;
    private Shape shape;
    private final List<String> tags = new ArrayList<>(List.of("a", "b"));
    private Map<String, Point> spots = Map.of("home", new Point(0, 0));

    Node(int id, Random random) {
      this.id = id;
      level = random.nextInt(5);
      shape = new Shape(new Point(random.nextInt(5), id), List.of(id, 7));
      stock.put(random.nextBoolean() ? "pen" : "ink", id);
    }

    public int getLevel() {
      return level;
    }

    public void setLevel(int value) {
      write(() -> level = value);
    }

    public Node getPeer() {
      return peer;
    }

    public void setPeer(Node value) {
      write(() -> peer = value);
    }

    public Shape getShape() {
      return shape;
    }

    public void setShape(Shape value) {
      write(() -> shape = value);
    }

    public Map<String, Point> getSpots() {
      return spots;
    }

    public void setSpots(Map<String, Point> value) {
      write(() -> spots = value);
    }

    public List<String> getTags() {
      return tags;
    }

    public void setTags(List<String> value) {
      write(
          () -> {
            tags.clear();
            tags.addAll(value);
          });
    }

    @RqlCallable
    public int poke() {
      return ++calls;
    }
  }

  private final class Stock extends TreeMap<String, Integer> {
    private static final long serialVersionUID = 1;

    @Override
    public Integer put(String key, Integer value) {
      Integer old = get(key);
      write(() -> super.put(key, value));
      return old;
    }
  }
}
