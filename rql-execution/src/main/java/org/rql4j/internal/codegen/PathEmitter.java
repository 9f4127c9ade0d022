package org.rql4j.internal.codegen;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.MemberStep;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.Step;
import org.rql4j.internal.type.Accessor;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;

/** Writes a path as guarded getter calls. Where a guard fails, the tree goes on from that step. */
final class PathEmitter {
  private static final int MAX_GETTERS = 6;

  private final Bytecode code;
  private final Navigation path;
  private final Subject item;
  private final Receiver receiver;
  private final Operand node;

  PathEmitter(Bytecode code, Navigation path, Subject item, Receiver receiver) {
    this.code = code;
    this.path = path;
    this.item = item;
    this.receiver = receiver;
    this.node = code.part(path, Navigation.class);
  }

  void emit() {
    Step[] steps = path.steps();
    Subject owner = item;
    for (int i = 0; owner != null; i++) {
      owner = steps[i] instanceof MemberStep step ? member(step, i, owner) : leave(i, owner.value);
    }
  }

  /** Writes one step, and returns the subject of the next if any code falls through to it. */
  private @Nullable Subject member(MemberStep step, int position, Subject owner) {
    Step[] steps = path.steps();
    boolean last = position == steps.length - 1;
    Subject next =
        !last && steps[position + 1] instanceof MemberStep after
            ? new Subject(code, after, null)
            : null;
    var found = new Label();
    Bytecode.Local raw = code.local(Object.class);
    Operand stepPart = code.part(step, MemberStep.class);
    UnaryOperator<Operand> enter =
        value -> code.metered(MemberStep.class, "enter", stepPart, value);
    List<Member> getters = gettersOf(step, owner, last);
    for (Member getter : getters) {
      var other = new Label();
      long mask = owner.maskOf(model -> isSame(getter, plainMember(model, step)));
      owner.jumpIfNone(mask, other);
      owner.noteAny(step, mask);
      Class<?> type = Getters.typeOf(getter);
      Bytecode.Local value = type == Object.class ? raw : code.local(type);
      Label threw = code.guarded(() -> value.set(Getters.read(code, getter, owner.value)));
      if (type != Object.class) {
        receiver.primitive(type, value);
      } else if (last && needsNothing(getter)) {
        receiver.object(value);
      } else {
        code.jump(found);
      }
      code.place(threw);
      raw.set(code.top());
      receiver.object(code.metered(MemberStep.class, "threw", stepPart, owner.value, raw));
      code.place(other);
    }
    missing(step, position, owner);
    leave(position, owner.value);
    if (getters.stream()
        .noneMatch(g -> Getters.typeOf(g) == Object.class && !(last && needsNothing(g)))) {
      return null;
    }
    code.place(found);
    if (next != null) {
      next.setRaw(raw, enter);
    } else if (last) {
      receiver.raw(raw, enter);
    } else {
      raw.set(enter.apply(raw));
      leave(position + 1, raw);
    }
    return next;
  }

  private void missing(MemberStep step, int position, Subject owner) {
    long lacking = owner.maskOf(model -> model.members().find(step.name()) == null);
    if (lacking != 0 && !(position == 0 && path.looksAround())) {
      var other = new Label();
      owner.jumpIfNone(lacking, other);
      owner.noteClass(step);
      receiver.object(code.constant(Missing.VALUE, Object.class));
      code.place(other);
    }
  }

  /** Leaves the steps from this position on to the tree. */
  private @Nullable Subject leave(int position, Operand value) {
    receiver.object(
        position == 0
            ? code.metered(Node.class, "eval", node, item.asItem())
            : code.metered(Navigation.class, "resume", node, value, code.of(position)));
    return null;
  }

  /** One member for each distinct getter among the owner's classes. */
  private List<Member> gettersOf(MemberStep step, Subject owner, boolean last) {
    var getters = new ArrayList<Member>();
    for (Class<?> type : owner.classes) {
      Member member = plainMember(code.segment.run.models().of(type), step);
      if (member != null
          && getters.size() < MAX_GETTERS
          && (last || Getters.typeOf(member) == Object.class)
          && getters.stream().noneMatch(getter -> isSame(getter, member))) {
        getters.add(member);
      }
    }
    return getters;
  }

  private static @Nullable Member plainMember(TypeModel model, MemberStep step) {
    Member member = model.members().find(step.name());
    return member != null && member.isPlain() ? member : null;
  }

  private static boolean isSame(Member getter, @Nullable Member other) {
    return other != null
        && Getters.identityOf(getter) == Getters.identityOf(other)
        && getter.isImplicit() == other.isImplicit();
  }

  /** Whether all that the getter can give is a query value as it is. */
  private boolean needsNothing(Member getter) {
    Accessor accessor = getter.accessor();
    Class<?> type = accessor == null ? Object.class : accessor.type();
    return (type.isEnum() || Kind.fixedFor(type) != null)
        && Modifier.isFinal(type.getModifiers())
        && code.segment.run.models().of(type).admission() == TypeModel.Admission.AS_IS;
  }
}
