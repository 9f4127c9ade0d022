package org.rql4j.conformance.graph;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;

/** Gives a {@link Node} added members, maps, methods and a liveness rule. */
final class NodeAdapter extends TypeAdapter<Node> {
  NodeAdapter() {
    super(Node.class);
  }

  @Override
  public String description() {
    return "Node: a conformance graph node";
  }

  @Override
  public Boolean isAlive(Node node) {
    return !node.Tags.contains("destroyed");
  }

  @Override
  public void members(MemberTable<Node> members) {
    members.hide("Note").explicitOnly("Children");
    members
        .add("childCount", int.class, node -> node.Children.size())
        .describe("number of direct children");
    members
        .add("title", String.class, node -> shiftCase(node.Name, 'a', 'A'))
        .setter(NodeAdapter::setTitle)
        .require((node, title) -> title != null && !title.isEmpty(), "a title cannot be empty")
        .describe("upper-cased Name; assigning sets Name lower-cased");
    members
        .addMap(
            "stats", double.class, node -> node.Props.keySet(), (node, key) -> node.Props.get(key))
        .setter((node, key, value) -> node.Props.put(key, value))
        .require((node, key, value) -> value >= 0, "a stat cannot be negative")
        .describe("Props as a validated map");
    members
        .addMap(
            "labels",
            String.class,
            node -> List.of("name", "kind"),
            (node, key) -> key.equals("name") ? node.Name : node.Kind.name())
        .describe("read-only labels");
    members
        .add("tagsCopy", new TypeRef<List<String>>() {}, node -> new ArrayList<>(node.Tags))
        .setter((node, tags) -> node.Tags = tags)
        .describe("a copy of Tags (copy-on-read)");
    members.copyOnRead("tagsCopy");
    members
        .addMap(
            "fields", Object.class, node -> List.of("Name", "Value", "Enabled"), NodeAdapter::field)
        .entryType((node, key) -> fieldType(key))
        .setter(NodeAdapter::setField)
        .describe("Name / Value / Enabled with per-key types");
    NodeMethods.addTo(members);
  }

  private static void setTitle(Node node, String title) {
    if (node.Id == 3) {
      throw new IllegalStateException("node 3 keeps its title");
    }
    node.Name = shiftCase(title, 'A', 'a');
  }

  /** Changes ASCII letters only. */
  private static String shiftCase(String text, char from, char to) {
    var shifted = new StringBuilder();
    text.chars()
        .forEach(c -> shifted.append((char) (c >= from && c < from + 26 ? c - from + to : c)));
    return shifted.toString();
  }

  private static Object field(Node node, String key) {
    return switch (key) {
      case "Name" -> node.Name;
      case "Value" -> node.Value;
      default -> node.Enabled;
    };
  }

  private static Type fieldType(String key) {
    return switch (key) {
      case "Name" -> String.class;
      case "Value" -> double.class;
      default -> boolean.class;
    };
  }

  private static void setField(Node node, String key, Object value) {
    switch (key) {
      case "Name" -> node.Name = (String) value;
      case "Value" -> node.Value = (Double) value;
      default -> node.Enabled = (Boolean) value;
    }
  }
}
