package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Coercion;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.coerce.Erasure;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.result.Code;

/** Finds the element or entry that a step of a path names. */
final class PartFinder {
  private final Run run;

  PartFinder(Run run) {
    this.run = run;
  }

  /** With {@code bare}, the step is the first from the item, whose keys are its members. */
  Slot find(PathNode node, Segment segment, boolean bare) {
    Object value = requireNonNull(node.seen);
    Kind kind = run.kind(value);
    if (!kind.isCollection()) {
      throw new PlanningError(
          Code.INVALID_PLAN,
          MessageText.value(run, value) + " is not a list or map",
          "name a member after a dot, without brackets");
    }
    Type declared = node.declaredType(run);
    if (!(segment instanceof Segment.Member member)) {
      Object key =
          segment instanceof Segment.Key written
              ? Binder.valueOf(written.key())
              : (Object) ((Segment.Index) segment).index();
      return kind == Kind.LIST
          ? element(declared, value, key)
          : keyed(declared, (Map<?, ?>) value, key, false);
    }
    String name = member.name();
    boolean size = name.equalsIgnoreCase("count") || name.equalsIgnoreCase("length");
    if (size && (kind == Kind.LIST || (!bare && answersWithSize(node, (Map<?, ?>) value, name)))) {
      throw sizeIsReadOnly();
    } else if (kind == Kind.LIST) {
      throw new PlanningError(
          Code.INVALID_PLAN,
          "a list has no member '" + name + "'",
          "to set it on each element, stream them: `… | get list | set "
              + Unparser.name(name)
              + " = …`");
    }
    return keyed(declared, (Map<?, ?>) value, name, true);
  }

  /** Only an object's own map does, and only while it has no such key. */
  private boolean answersWithSize(PathNode node, Map<?, ?> map, String name) {
    return node.location != null
        && node.slot() instanceof MemberSlot
        && !Container.isRecord(map)
        && new KeyLookup(run).getIgnoringCase(map, name) instanceof Missing;
  }

  static PlanningError sizeIsReadOnly() {
    return new PlanningError(
        Code.READONLY_MEMBER, "a size cannot be set", "assign the whole value");
  }

  private Slot element(Type declared, Object list, @Nullable Object key) {
    String hint =
        "assign the whole list, as in `set list = append(list, …)` or with insert(list, i, …)";
    Long index = Numbers.position(key);
    if (!(list instanceof List || list.getClass().isArray())) {
      throw new PlanningError(Code.INVALID_PLAN, "this collection has no positions", hint);
    }
    int size = Lists.knownSize(run, list);
    if (index == null || index < -size || index >= size) {
      String reason =
          "a list of " + size + " element(s) has no position " + MessageText.value(run, key);
      throw new PlanningError(Code.INVALID_PLAN, reason, hint);
    }
    Type type = Erasure.elementType(run, declared, list);
    return new PartSlots.Element(type, (int) (index < 0 ? index + size : index));
  }

  private Slot keyed(Type declared, Map<?, ?> map, @Nullable Object written, boolean anyCase) {
    Object key;
    try {
      key = Coercion.of(run).toStore(written, Erasure.keyType(run, declared, map), null, null);
    } catch (ConversionException refusal) {
      throw new PlanningError(Code.COERCION_FAILED, "as a key, " + refusal.reason(), null);
    }
    if (anyCase && key instanceof String name && !map.containsKey(name)) {
      key = requireNonNullElse(new KeyLookup(run).keyIgnoringCase(map, name), name);
    }
    return entry(declared, map, key == null ? null : new KeyLookup(run).asHeld(map, key));
  }

  /** The slot of a key as the map holds it. */
  Slot entry(Type declared, Map<?, ?> map, @Nullable Object key) {
    if (!(map instanceof VirtualMap<?>.View view)) {
      return new PartSlots.Entry(Erasure.valueType(run, declared, map), key);
    } else if (key instanceof String name && (view.acceptsNewKeys() || view.containsKey(name))) {
      return new PartSlots.Entry(view.typeOf(name), name);
    }
    throw new PlanningError(
        view.isWritable() ? Code.INVALID_VALUE : Code.READONLY_MEMBER,
        view.member().name()
            + " has no key "
            + MessageText.value(run, key)
            + ", and takes no new keys",
        "its keys: " + MessageText.names(view.keySet()));
  }
}
