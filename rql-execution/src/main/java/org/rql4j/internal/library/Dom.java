package org.rql4j.internal.library;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.LabelledGetter;
import org.rql4j.internal.type.SecretNames;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.Text;

/** An XML element has a name, its own text, attributes and child elements. */
final class Dom extends TypeAdapter<Node> {
  private Dom() {
    super(Node.class);
  }

  static TypeAdapter<?> of(Class<?> type) {
    return type == Node.class
        ? new Dom()
        : new View(type, Generics.listOf(Node.class), list -> listOf((NodeList) list));
  }

  /** An element is its own list of children in Xerces, and must not read as that. */
  @Override
  public int priority() {
    return 1;
  }

  @Override
  public Nature nature() {
    return Nature.OPAQUE;
  }

  @Override
  public void members(MemberTable<Node> members) {
    members.add("name", String.class, Node::getNodeName);
    members
        .add("value", String.class, new OwnText())
        .describe("its own text, without that of its children");
    members
        .addMap(
            "attributes",
            String.class,
            Dom::attributeNames,
            (node, name) -> node.getAttributes().getNamedItem(name).getNodeValue())
        .asMembers();
    members.add("children", new TypeRef<List<Node>>() {}, Dom::childrenOf).owning();
  }

  private static final class OwnText implements LabelledGetter<Node> {
    @Override
    public @Nullable String apply(Node node) {
      return textOf(node);
    }

    /** A setting is named by an attribute, or by an element beside its {@code <value>}. */
    @Override
    public List<String> labelsOf(Object owner) {
      var labels = new ArrayList<String>();
      var node = (Node) owner;
      boolean paired = node.getNodeName().equals("value");
      for (Node named : Arrays.asList(node, paired ? node.getParentNode() : null)) {
        if (named instanceof Element element) {
          labels.addAll(List.of(element.getAttribute("name"), element.getAttribute("key")));
        }
      }
      Node before = paired ? node.getPreviousSibling() : null;
      while (before != null && !(before instanceof Element)) {
        before = before.getPreviousSibling();
      }
      if (before != null && SecretNames.isLabel(before.getNodeName())) {
        labels.add(requireNonNullElse(textOf(before), ""));
      }
      return labels;
    }
  }

  private static List<?> listOf(NodeList nodes) {
    return new Indexed(nodes.getLength(), nodes::item);
  }

  private static @Nullable String textOf(Node node) {
    if (node.getNodeValue() != null) {
      return node.getNodeValue();
    }
    var text = new StringBuilder();
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
      text.append(child instanceof Text part ? part.getData() : "");
    }
    return text.toString().isBlank() ? null : text.toString().strip();
  }

  private static List<String> attributeNames(Node node) {
    NamedNodeMap attributes = node.getAttributes();
    return attributes == null
        ? List.of()
        : IntStream.range(0, attributes.getLength())
            .mapToObj(i -> attributes.item(i).getNodeName())
            .toList();
  }

  private static List<Node> childrenOf(Node node) {
    var children = new ArrayList<Node>();
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element) {
        children.add(child);
      }
    }
    return children;
  }
}
