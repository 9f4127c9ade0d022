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
    move(spatial, new Slot(parent, parent.getQuantity(), null), call);
    return spatial;
  }

  void destroy(Spatial spatial, Invocation call) {
    move(spatial, new Slot(null, 0, null), call);
  }

  Spatial reparent(Spatial spatial, Node parent, boolean keepWorld, Invocation call) {
    Transform local =
        keepWorld && parent != spatial.getParent()
            ? Placement.localFor(Placement.worldOf(spatial), parent)
            : null;
    move(spatial, new Slot(parent, parent.getQuantity(), local), call);
    return spatial;
  }

  static boolean wouldLoop(Spatial spatial, Node parent) {
    return parent == spatial || (spatial instanceof Node node && parent.hasAncestor(node));
  }

  Savable addComponent(Spatial spatial, ComponentType type, Invocation call) {
    Savable component = type.factory().get();
    int index = Components.countLike(spatial, component);
    perform(call, () -> add(spatial, component, index), () -> remove(spatial, component));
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
    perform(call, () -> remove(owner, component), () -> add(owner, component, index));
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

  private static void perform(Invocation call, Runnable change, Runnable inverse) {
    change.run();
    call.undoable(inverse, change);
  }

  private void add(Spatial spatial, Savable component, int index) {
    checkUntouched(!Components.has(spatial, component), spatial);
    Components.add(spatial, component, index);
  }

  private void remove(Spatial spatial, Savable component) {
    checkUntouched(Components.has(spatial, component), spatial);
    Components.remove(spatial, component);
  }

  private void move(Spatial spatial, Slot to, Invocation call) {
    Node parent = spatial.getParent();
    var from =
        new Slot(
            parent,
            parent == null ? 0 : parent.getChildIndex(spatial),
            to.local() == null ? null : spatial.getLocalTransform().clone());
    perform(call, () -> move(spatial, from, to), () -> move(spatial, to, from));
  }

  private void move(Spatial spatial, Slot from, Slot to) {
    checkUntouched(
        spatial.getParent() == from.parent()
            && (from.local() == null || from.local().equals(spatial.getLocalTransform())),
        spatial);
    Node parent = to.parent();
    if (parent != null && wouldLoop(spatial, parent)) {
      throw new IllegalStateException(
          PlanText.quote(ScenePaths.nameOf(spatial)) + " would be inside itself");
    }
    spatial.removeFromParent();
    if (parent != null) {
      parent.attachChildAt(spatial, Math.min(to.index(), parent.getQuantity()));
    }
    if (to.local() != null) {
      spatial.setLocalTransform(to.local());
    }
    graph.changed();
  }

  private static void checkUntouched(boolean untouched, Spatial spatial) {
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
