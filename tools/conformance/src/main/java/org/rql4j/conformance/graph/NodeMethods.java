package org.rql4j.conformance.graph;

import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.MemberTable;

/** The methods that {@link NodeAdapter} adds. */
final class NodeMethods {
  private NodeMethods() {}

  static void addTo(MemberTable<Node> members) {
    members
        .method(
            "greet", String.class, (node, call) -> "hi " + call.get("who") + ", I am " + node.Name)
        .parameter("who", String.class)
        .describe("a greeting (no state change)");
    members
        .method(
            "fail",
            String.class,
            (node, call) -> {
              throw new IllegalStateException(call.<String>get("why"));
            })
        .parameter("why", String.class)
        .describe("always throws (call-threw)");
    members
        .method("bump", double.class, (node, call) -> node.Value += number(call, "by"))
        .optional("by", double.class, 1.0)
        .require((node, call) -> number(call, "by") >= 0, "by cannot be negative")
        .require((node, call) -> node.Id != 5, "node 5 cannot be bumped")
        .describe("Value += by; returns the new Value");
    members
        .method("spawn", Node.class, (node, call) -> spawn(node, call.get("name")))
        .parameter("name", String.class)
        .require(
            (node, call) -> call.get("name") instanceof String name && !name.isEmpty(),
            "name cannot be empty")
        .describe("append a new child node named name; returns it");
    addPeerId(members, "probe");
    members
        .method(
            "probe",
            double.class,
            (node, call) -> {
              Vec2 at = call.get("at");
              return (at.x() + at.y()) * number(call, "scale");
            })
        .parameter("at", Vec2.class)
        .optional("scale", double.class, 1.0)
        .describe("(at.x + at.y) * scale");
    addPeerId(members, "pin");
    members
        .method(
            "adopt",
            String.class,
            (node, call) -> {
              Node parent = call.<Node>get("child").Parent;
              return parent == null ? null : parent.Name;
            })
        .parameter("child", Node.class)
        .describe("the Name of the child's Parent (no state change)");
    members
        .method("place", String.class, (node, call) -> call.get("name") + "/" + call.get("side"))
        .parameter("name", String.class)
        .optional("side", String.class, "left")
        .optional("weight", double.class, 1.0)
        .require((node, call) -> number(call, "weight") >= 0, "weight cannot be negative")
        .describe("name/side");
    members
        .method(
            "scale",
            double.class,
            (node, call) -> call.<Vec2>get("by").x() * call.<Vec2>get("by").y())
        .parameter("by", Vec2.class)
        .describe("by.x * by.y");
    members
        .method("scale", double.class, (node, call) -> number(call, "x") + number(call, "y"))
        .parameter("x", double.class)
        .parameter("y", double.class)
        .describe("x + y");
  }

  private static void addPeerId(MemberTable<Node> members, String name) {
    members
        .method(name, double.class, (node, call) -> (double) call.<Node>get("peer").Id)
        .parameter("peer", Node.class)
        .describe("the peer's Id");
  }

  private static double number(Arguments call, String name) {
    return call.<Double>get(name);
  }

  private static Node spawn(Node parent, String name) {
    var child = new Node();
    parent.Children.add(child);
    child.Id = 100 * parent.Id + parent.Children.size();
    child.Name = name;
    child.Parent = parent;
    child.Enabled = true;
    return child;
  }
}
