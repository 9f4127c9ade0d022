package org.rql4j.demo.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The objects of a running game. Not thread-safe. */
public final class World {
  /** The fewest objects that {@link #generate} makes. */
  public static final int MIN_SIZE = 300;

  /** The most objects that {@link #generate} makes. */
  public static final int MAX_SIZE = 1_000_000;

  /** The seed of the world that the documentation shows. */
  public static final long DEFAULT_SEED = 42;

  private static final Comparator<GameObject> BY_ID = Comparator.comparingInt(GameObject::getId);

  private final List<GameObject> objects = new ArrayList<>();
  private final List<GameObject> roots = new ArrayList<>();
  private int lastObjectId;
  private int lastComponentId;

  private World() {}

  /** A world of exactly {@code size} objects. The same arguments always give the same world. */
  public static World generate(int size, long seed) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "the size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", but is " + size);
    }
    var world = new World();
    new Generator(world, seed).fill(size);
    return world;
  }

  /** Every object, in the order of the ids. */
  public List<GameObject> objects() {
    return Collections.unmodifiableList(objects);
  }

  /** The objects without a parent. */
  public List<GameObject> roots() {
    return Collections.unmodifiableList(roots);
  }

  /** The object with this id, if it is in the world. */
  public @Nullable GameObject find(int id) {
    int index = Collections.binarySearch(objects, new GameObject(id, ""), BY_ID);
    return index < 0 ? null : objects.get(index);
  }

  /** The first object of this name, if there is one. */
  public @Nullable GameObject find(String name) {
    return objects.stream()
        .filter(object -> name.equals(object.getName()))
        .findFirst()
        .orElse(null);
  }

  /** The component with this id, if its object is in the world. */
  public @Nullable Component findComponent(int id) {
    return objects.stream()
        .flatMap(object -> object.getComponents().stream())
        .filter(component -> component.getId() == id)
        .findFirst()
        .orElse(null);
  }

  /** Adds an object without components. */
  public GameObject create(String name, @Nullable GameObject parent) {
    return create(id -> new GameObject(id, name), parent);
  }

  <T extends GameObject> T create(IntFunction<T> withId, @Nullable GameObject parent) {
    T object = withId.apply(++lastObjectId);
    object.setParent(parent);
    restore(object);
    return object;
  }

  /** Takes an object and its descendants out of the world. */
  public void destroy(GameObject object) {
    editSiblings(object, siblings -> siblings.remove(object));
    markDestroyed(object);
    objects.removeIf(GameObject::isDestroyed);
  }

  /** Takes back {@link #destroy}. */
  public void restore(GameObject object) {
    editSiblings(object, siblings -> insert(siblings, object));
    revive(object);
  }

  /** Gives an object a new component. */
  public <T extends Component> T addComponent(GameObject object, ComponentType<T> type) {
    T component = type.create(++lastComponentId, object);
    attach(component);
    return component;
  }

  /** Takes a component from its object. */
  public void detach(Component component) {
    editComponents(component.getGameObject(), components -> components.remove(component));
  }

  /** Takes back {@link #detach}. */
  public void attach(Component component) {
    editComponents(component.getGameObject(), components -> components.add(component));
  }

  private static void markDestroyed(GameObject object) {
    object.setDestroyed(true);
    object.getChildren().forEach(World::markDestroyed);
  }

  private void revive(GameObject object) {
    object.setDestroyed(false);
    insert(objects, object);
    object.getChildren().forEach(this::revive);
  }

  private void editSiblings(GameObject object, Consumer<List<GameObject>> edit) {
    GameObject parent = object.getParent();
    if (parent == null) {
      edit.accept(roots);
    } else {
      var children = new ArrayList<>(parent.getChildren());
      edit.accept(children);
      parent.setChildren(children);
    }
  }

  private static void editComponents(GameObject object, Consumer<List<Component>> edit) {
    var components = new ArrayList<>(object.getComponents());
    edit.accept(components);
    object.setComponents(components);
  }

  private static void insert(List<GameObject> sorted, GameObject object) {
    int index = sorted.size();
    while (index > 0 && sorted.get(index - 1).getId() > object.getId()) {
      index--;
    }
    sorted.add(index, object);
  }
}
