package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.NumericTupleAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.coerce.Construction;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.coerce.Copies;
import org.rql4j.internal.coerce.Rebuilder;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.result.Code;

/** Works out the value to write at a node: the assigned one, or a copy with changes inside. */
final class NewValues {
  private final Run run;

  NewValues(Run run) {
    this.run = run;
  }

  /** Nothing of the host's is changed: setters run on copies alone. */
  @Nullable Object valueOf(PathNode node) throws Throwable {
    List<PathNode> edits = node.editedChildren();
    if (edits.isEmpty()) {
      return node.value;
    }
    Object base = node.assigned ? run.enter(node.value) : node.seen;
    if (base == null) {
      throw new ConversionException("the statement both sets it to null and writes into it");
    }
    boolean rebuilds =
        edits.stream()
            .anyMatch(edit -> edit.slot() instanceof MemberSlot slot && slot.rebuildsOwner);
    Object draft =
        rebuilds || base instanceof Record ? rebuilt(base, edits) : edited(node, base, edits);
    draft = wrapped(node, asTuple(draft));
    validate(node, draft);
    return draft;
  }

  private Object rebuilt(Object base, List<PathNode> edits) throws Throwable {
    var byMember = new HashMap<Member, @Nullable Object>();
    var byName = new HashMap<String, @Nullable Object>();
    for (PathNode edit : edits) {
      Member member = ((MemberSlot) edit.slot()).member;
      if (member.owner() != base.getClass()) {
        throw new ConversionException(
            "the statement both replaces it and writes into it; use two statements");
      }
      byMember.put(member, valueOf(edit));
      byName.put(member.name(), byMember.get(member));
    }
    return base instanceof Record
        ? Construction.record(run, base.getClass(), base, byName)
        : requireNonNull(Rebuilder.of(base.getClass())).copy(run, base, byMember);
  }

  private Object edited(PathNode node, Object base, List<PathNode> edits) throws Throwable {
    Kind kind = run.kind(base);
    Object copy;
    if (kind.isCollection()) {
      copy = Copies.editable(run, base);
    } else if (kind == Kind.STRUCT) {
      copy = requireNonNull(Copies.of(run, base));
    } else if (node.assigned) {
      throw new ConversionException(
          "the statement both replaces it and writes into it; use two statements");
    } else {
      copy = requireNonNull(run.enter(node.location().read(run)));
    }
    for (PathNode edit : edits) {
      edit.slot().put(run, copy, valueOf(edit));
    }
    if (!kind.isCollection() || base instanceof Container) {
      return copy;
    }
    Object like = node.assigned ? base : run.enter(node.snapshot(run).model());
    return Copies.repacked(run, copy, node.declaredType(run), like);
  }

  /** A tuple with a changed component has to pass its adapter, as a whole new one does. */
  private Object asTuple(Object draft) {
    for (TypeAdapter<Object> adapter : run.model(draft).adapters()) {
      if (adapter instanceof NumericTupleAdapter) {
        Coerced<Object> outcome = adapter.coerce(draft, Object.class, run.kernel());
        if (outcome instanceof Coerced.Refused<?> refused) {
          throw new ConversionException(refused.reason());
        }
        Object built = outcome instanceof Coerced.Converted<?> made ? made.value() : null;
        // The draft may hold more than components, so it gives way only to a corrected value.
        return built != null
                && draft.getClass().isInstance(built)
                && Boolean.FALSE.equals(adapter.equal(draft, built, run.kernel()))
            ? built
            : draft;
      }
    }
    return draft;
  }

  /** Puts the value back into the kind of wrapper it was read from, if the slot takes that. */
  private Object wrapped(PathNode node, Object draft) {
    Object old = node.raw;
    WrapperAdapter<Object> wrapper = old == null ? null : run.model(old).wrapper();
    if (wrapper == null || !Generics.raw(node.slot().type()).isInstance(old)) {
      return draft;
    }
    Object made = wrapper.wrap(draft);
    if (made == null) {
      throw new PlanningError(Code.READONLY_MEMBER, "it is a view that takes no changes", null);
    }
    return made;
  }

  /** Puts a converted value to the adapters' validators. */
  static void validate(PathNode node, @Nullable Object value) {
    PathNode judged = node.slot() instanceof PartSlots.Content ? requireNonNull(node.parent) : node;
    String reason = judged.slot().refusal(requireNonNull(judged.container), value);
    if (reason != null) {
      boolean ofMember = judged.slot() instanceof MemberSlot;
      throw new PlanningError(ofMember ? Code.COERCION_FAILED : Code.INVALID_VALUE, reason, null);
    }
  }
}
