package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.math.Transform;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.text.PlanText;

/** The changes to the shape of a scene. Each tells its call how to take it back. */
final class Edits {
  private final SceneGraph graph;

  Edits(SceneGraph graph) {
    this.graph = graph;
  }

  /** Puts a spatial that has no parent last among the parent's children. */
  Spatial attach(Spatial spatial, Node parent, Invocation call) {
    move(spatial, new Slot(parent, parent.getQuantity(), null), presenceOf(spatial), call);
    return spatial;
  }

  /** Attaches a copy, whose bodies join the spaces that the original's are in. */
  Spatial copy(Spatial original, @Nullable String name, Node parent, Invocation call) {
    Simulation.Presence presence = presenceOf(original);
    boolean simulated = graph.isInScene(original);
    Spatial copy;
    // A control that is copied while in a space either refuses, or believes that its copy is too.
    presence.leave();
    try {
      copy = graph.simulation().copy(original);
      copy.setName(name == null ? original.getName() : name);
      Simulation.Presence copies =
          simulated ? presence.ofCopies(Components.below(copy)) : presenceOf(copy);
      // Its bodies are where the original's are, and go on from there.
      Transform former = Placement.worldOf(original).clone();
      var outside = new Slot(null, 0, null);
      var inside = new Slot(parent, parent.getQuantity(), null);
      move(copy, outside, inside, copies, former);
      call.undoable(
          () -> move(copy, inside, outside, copies), () -> move(copy, outside, inside, copies));
    } finally {
      presence.enter();
    }
    return copy;
  }

  void destroy(Spatial spatial, Invocation call) {
    move(spatial, new Slot(null, 0, null), presenceOf(spatial), call);
  }

  Spatial reparent(Spatial spatial, Node parent, boolean keepWorld, Invocation call) {
    Transform local =
        keepWorld && parent != spatial.getParent()
            ? Placement.localFor(Placement.worldOf(spatial), parent)
            : null;
    move(spatial, new Slot(parent, parent.getQuantity(), local), presenceOf(spatial), call);
    return spatial;
  }

  static boolean wouldLoop(Spatial spatial, Node parent) {
    return SceneGraph.isWithin(parent, spatial);
  }

  Savable addComponent(Spatial spatial, ComponentType type, Invocation call) {
    return adopt(spatial, type.factory().apply(spatial), call);
  }

  /** Adds a control or light that has been made for the spatial. */
  Savable adopt(Spatial spatial, Savable component, Invocation call) {
    int index = Components.countLike(spatial, component);
    Simulation.Presence presence = graph.simulation().presenceOf(List.of(component));
    Runnable add = () -> add(spatial, component, index, presence);
    add.run();
    // A new body falls, and undo should not leave its spatial where it has landed.
    Runnable lift =
        graph.simulation().spatialOf(component) == null
            ? () -> {}
            : graph.simulation().snapshot(spatial);
    call.undoable(all(List.of(lift, () -> remove(spatial, component, presence))), add);
    return component;
  }

  void removeComponent(Savable component, Invocation call) {
    Spatial owner = graph.ownerOf(component);
    if (owner == null) {
      // An earlier call of the same statement has removed it.
      call.nothingToUndo();
      return;
    }
    int index = Components.indexOf(owner, component);
    Simulation.Presence presence = graph.simulation().presenceOf(List.of(component));
    perform(
        call,
        () -> remove(owner, component, presence),
        () -> add(owner, component, index, presence));
  }

  void select(List<Spatial> spatials, Invocation call) {
    List<Spatial> old = graph.selection();
    perform(call, () -> graph.select(spatials), () -> graph.select(old));
  }

  /** Undo brings the earlier prefab back with its unsaved changes. */
  void open(SceneGraph.@Nullable Prefab prefab, Invocation call) {
    SceneGraph.Prefab old = graph.prefab();
    perform(call, () -> graph.open(prefab), () -> graph.open(old));
  }

  /** One step that runs these in order. */
  static Runnable all(List<Runnable> steps) {
    return () -> steps.forEach(Runnable::run);
  }

  static void perform(Invocation call, Runnable change, Runnable inverse) {
    change.run();
    call.undoable(inverse, change);
  }

  private void add(Spatial spatial, Savable component, int index, Simulation.Presence presence) {
    checkUntouched(!Components.has(spatial, component), spatial);
    Components.add(spatial, component, index);
    if (graph.isInScene(spatial)) {
      presence.enter();
    }
    graph.changed();
  }

  private void remove(Spatial spatial, Savable component, Simulation.Presence presence) {
    checkUntouched(Components.has(spatial, component), spatial);
    presence.leave();
    Components.remove(spatial, component);
    graph.changed();
  }

  private Simulation.Presence presenceOf(Spatial spatial) {
    return graph.simulation().presenceOf(Components.below(spatial));
  }

  private void move(Spatial spatial, Slot to, Simulation.Presence presence, Invocation call) {
    Node parent = spatial.getParent();
    var from =
        new Slot(
            parent,
            parent == null ? 0 : parent.getChildIndex(spatial),
            to.local() == null ? null : spatial.getLocalTransform().clone());
    perform(call, () -> move(spatial, from, to, presence), () -> move(spatial, to, from, presence));
  }

  private void move(Spatial spatial, Slot from, Slot to, Simulation.Presence presence) {
    move(spatial, from, to, presence, Placement.worldOf(spatial).clone());
  }

  private void move(
      Spatial spatial, Slot from, Slot to, Simulation.Presence presence, Transform former) {
    checkUntouched(
        spatial.getParent() == from.parent()
            && (from.local() == null
                || from.local().equals(spatial.getLocalTransform())
                || graph.simulation().moves(spatial)),
        spatial);
    Node parent = to.parent();
    if (parent != null && wouldLoop(spatial, parent)) {
      throw new IllegalStateException(
          PlanText.quote(ScenePaths.nameOf(spatial)) + " would be inside itself");
    }
    boolean wasInScene = graph.isInScene(spatial);
    boolean inScene = parent != null && graph.isInScene(parent);
    if (wasInScene && !inScene) {
      presence.leave();
    }
    spatial.removeFromParent();
    if (parent != null) {
      parent.attachChildAt(spatial, Math.min(to.index(), parent.getQuantity()));
    }
    if (to.local() != null) {
      spatial.setLocalTransform(to.local());
    }
    graph.changed();
    graph.simulation().follow(spatial, former);
    if (inScene && !wasInScene) {
      presence.enter();
    }
  }

  static void checkUntouched(boolean untouched, Spatial spatial) {
    if (!untouched) {
      throw new IllegalStateException(
          "the game has changed " + PlanText.quote(ScenePaths.nameOf(spatial)) + " since");
    }
  }

  /**
   * A place in the tree.
   *
   * @param local the transform that the spatial has there; null if moving leaves it alone
   */
  private record Slot(@Nullable Node parent, int index, @Nullable Transform local) {}
}
