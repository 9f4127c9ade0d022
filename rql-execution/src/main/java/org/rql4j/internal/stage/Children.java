package org.rql4j.internal.stage;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;

/** What {@code recurse} goes on to from an item: its operands, or else the owning members. */
final class Children {

  private final Run run;
  private final Node[] via;
  private final String[] routes;

  Children(Run run, Node[] via) {
    this.run = run;
    this.via = via;
    this.routes = new String[via.length];
  }

  /** The children of an item, which are read as they are asked for. */
  Walk of(Object item, @Nullable Place place, @Nullable Walk parent) {
    return new Walk(item, place, parent);
  }

  /** A list or map whose elements are being gone through. */
  private static final class Level {
    final @Nullable Level outer;
    final Object collection;
    final Iterator<@Nullable Object> elements;
    final @Nullable Place place;

    int position;

    Level(
        @Nullable Level outer,
        Object collection,
        Iterator<@Nullable Object> elements,
        @Nullable Place place) {
      this.outer = outer;
      this.collection = collection;
      this.elements = elements;
      this.place = place;
    }
  }

  /** The children of one item. */
  final class Walk {
    private final Object item;
    private final @Nullable Place place;
    private final @Nullable Walk parent;
    private final int depth;
    private final List<Member> members;
    private int followed;
    private @Nullable Level level;
    private @Nullable Place last;

    private Walk(Object start, @Nullable Place place, @Nullable Walk parent) {
      Object inner = via.length == 0 && start instanceof MapEntry entry ? entry.value() : start;
      this.item = inner == null ? start : inner;
      this.place = place;
      this.parent = parent;
      depth = parent == null ? 1 : parent.depth + 1;
      members = via.length == 0 ? run.model(item).members().implicit() : List.of();
      if (via.length == 0 && run.kind(item).isCollection()) {
        level = new Level(null, item, Lists.iterator(run, item), place);
      }
    }

    @Nullable Walk parent() {
      return parent;
    }

    /** The depth of the children. */
    int depth() {
      return depth;
    }

    @Nullable Place placeOfLast() {
      return last == null ? null : last.atDepth(depth);
    }

    /** The next child; null when there is none left. */
    @Nullable Object next() {
      while (true) {
        run.meter().tick();
        Level current = level;
        Object value;
        if (current != null && !current.elements.hasNext()) {
          level = current.outer;
          continue;
        } else if (current != null) {
          value = nextElement(current);
        } else if (followed < via.length + members.size()) {
          value = via.length > 0 ? nextOperand() : nextMember();
        } else {
          return null;
        }
        if (value != null && isChild(value, current != null)) {
          return value;
        } else if (value != null && isWorthOpening(value)) {
          level = new Level(current, value, Lists.iterator(run, value), last);
        }
      }
    }

    private @Nullable Object nextElement(Level current) {
      Object element = current.elements.next();
      int position = current.position++;
      last =
          current.place == null ? null : current.place.then(Feeder.stepTo(run, element, position));
      return element instanceof MapEntry entry ? entry.value() : element;
    }

    private @Nullable Object nextOperand() {
      int index = followed++;
      if (place != null) {
        routes[index] =
            routes[index] != null ? routes[index] : Expansion.routeOf(via[index].expr());
        last = place.then(routes[index]);
        run.cursor().place = place;
      }
      return Row.unwrap(via[index].eval(item));
    }

    private @Nullable Object nextMember() {
      Member member = members.get(followed++);
      if (!member.isOwning() || !member.mayHoldObjects()) {
        return null;
      }
      last = place == null ? null : place.then("." + member.name());
      run.noteRead(member);
      return Reads.read(run, member, item);
    }

    private boolean isWorthOpening(Object value) {
      if (!run.kind(value).isCollection() || Lists.isPrimitiveArray(value)) {
        return false;
      }
      for (Level open = level; open != null; open = open.outer) {
        run.meter().tick();
        if (Container.identityOf(open.collection) == Container.identityOf(value)) {
          return false;
        }
      }
      run.meter().build(64);
      return true;
    }

    private boolean isChild(Object value, boolean element) {
      TypeModel model = run.model(value);
      if (model.kind() == Kind.MAP) {
        return Container.isRecord(value) || run.kind(item) == Kind.MAP;
      } else if (via.length > 0) {
        return model.kind().isComposite();
      } else if (model.kind() == Kind.OBJECT) {
        return !model.isOpaque() || !model.members().all().isEmpty();
      }
      return model.kind() == Kind.STRUCT && model.type().isRecord() && (element || !isTuple(model));
    }
  }

  /** A member that is a record of nothing but numbers, such as a position, is a plain value. */
  private static boolean isTuple(TypeModel record) {
    for (Member member : record.members().implicit()) {
      if (member.has(Member.Trait.COMPONENT) && member.primitive() == Member.Primitive.NONE) {
        return false;
      }
    }
    return true;
  }
}
