package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.MemberStep;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Step;
import org.rql4j.internal.type.Accessor;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.result.ErrorValue;

/** Writes a path as guarded getter calls. Where no guard holds, the tree takes that one step. */
final class PathEmitter {
  private static final int MAX_GETTERS = 6;

  private final Bytecode code;
  private final Navigation path;
  private final Step[] steps;
  private final Subject item;
  private final Receiver receiver;

  PathEmitter(Bytecode code, Navigation path, Subject item, Receiver receiver) {
    this.code = code;
    this.path = path;
    this.steps = path.steps();
    this.item = item;
    this.receiver = receiver;
  }

  /** Writes what {@link Navigation#eval} does, or unless {@code settled} what {@code has} does. */
  void emit(boolean settled) {
    Subject owner = item;
    for (int position = 0; position < steps.length - 1; position++) {
      var next = new Subject(code, steps[position + 1], null);
      var arrival = new Arrival(code, next);
      step(position, owner, arrival, false);
      arrival.join();
      owner = next;
    }
    step(steps.length - 1, owner, receiver, settled);
  }

  private void step(int position, Subject owner, Receiver outcome, boolean settled) {
    Step step = steps[position];
    if (step instanceof MemberStep member) {
      part(member, owner, outcome);
      read(member, owner, outcome);
      size(member, owner, outcome);
      if (position > 0 || !path.looksAround()) {
        missing(member, position, owner);
      }
    }
    Operand value;
    if (position == 0 && path.looksAround()) {
      Operand part = code.part(path, Navigation.class);
      value = code.metered(Navigation.class, "lookAround", part, item.asItem());
    } else {
      Class<?> type = step instanceof MemberStep ? MemberStep.class : Step.class;
      value = code.metered(type, "apply", code.part(step, type), owner.value);
    }
    outcome.object(settled ? code.call(Missing.class, "settle", value) : value);
  }

  /** Reads a column of a row that the loop has built, or a half of an entry. Else falls through. */
  private void part(MemberStep step, Subject owner, Receiver outcome) {
    Operand cell = owner.cell(step.name());
    boolean isKey = step.name().equalsIgnoreCase("key");
    if (cell == null
        && (owner.isPrimitive() || !(isKey || step.name().equalsIgnoreCase("value")))) {
      return;
    }
    var other = new Label();
    Bytecode.Local value = code.local(Object.class);
    if (cell == null) {
      code.jump(IFEQ, other, code.isInstance(owner.value, MapEntry.class));
    }
    value.set(
        cell != null ? cell : code.call(MapEntry.class, isKey ? "key" : "value", owner.value));
    // The tree warns of a masked value.
    code.jump(IFNE, other, code.isInstance(value, ErrorValue.class));
    code.sightings.noteOne(step, Row.class);
    outcome.object(value);
    code.place(other);
  }

  /** Falls through for an owner of any class whose getter the code does not call. */
  private void read(MemberStep step, Subject owner, Receiver outcome) {
    var found = new Label();
    var failed = new Label();
    var other = new Label();
    Bytecode.Local raw = code.local(Object.class);
    Operand part = code.part(step, MemberStep.class);
    List<Member> getters = gettersOf(step, owner);
    boolean anyRaw = false;
    for (Member getter : getters) {
      var nextGetter = new Label();
      long mask = owner.maskOf(model -> isSame(getter, plainMember(model, step)));
      owner.jumpIfNone(mask, nextGetter);
      owner.noteAny(step, mask);
      Class<?> type = Getters.typeOf(getter);
      Bytecode.Local value = type == Object.class ? raw : code.local(type);
      Label threw = code.guarded(() -> value.set(Getters.read(code, getter, owner.value)));
      if (type != Object.class) {
        outcome.primitive(type, value);
      } else if (needsNothing(getter)) {
        outcome.object(value);
      } else {
        anyRaw = true;
        code.jump(found);
      }
      code.place(threw);
      raw.set(code.top());
      code.jump(failed);
      code.place(nextGetter);
    }
    if (getters.isEmpty()) {
      return;
    }
    code.jump(other);
    code.place(failed);
    outcome.object(code.metered(MemberStep.class, "threw", part, owner.value, raw));
    if (anyRaw) {
      code.place(found);
      outcome.raw(raw, new Entrance(code, code.classesOf(step.results()), MemberStep.class, part));
    }
    code.place(other);
  }

  private void size(MemberStep step, Subject owner, Receiver outcome) {
    for (ListAccess access : ListAccess.values()) {
      long mask =
          owner.maskOf(
              model ->
                  model.kind() == Kind.LIST
                      && lacks(model, step)
                      && ListAccess.positional(model.type()) == access);
      if (mask != 0 && step.isSize()) {
        var other = new Label();
        Bytecode.Local size = code.local(int.class);
        owner.jumpIfNone(mask, other);
        owner.noteAny(step, mask);
        size.set(ElementLoop.sizeOf(code, access, owner.value));
        outcome.primitive(long.class, code.op(I2L, size));
        code.place(other);
      }
    }
  }

  private static boolean lacks(TypeModel model, MemberStep step) {
    return step.memberIn(model) == null && model.members().fallback() == null;
  }

  /** Ends the path for null, and for the classes that lack the member. */
  private void missing(MemberStep step, int position, Subject owner) {
    // Another kind of step, such as $index, may have a value whatever comes before it.
    for (int i = position + 1; i < steps.length; i++) {
      if (!(steps[i] instanceof MemberStep)) {
        return;
      }
    }
    var absent = new Label();
    var other = new Label();
    long lacking = owner.maskOf(model -> model.kind().isComposite() && lacks(model, step));
    code.jump(IFNULL, absent, owner.value);
    owner.jumpIfNone(lacking, other);
    if (lacking != 0) {
      owner.noteClass(step);
    }
    code.place(absent);
    receiver.object(code.constant(Missing.VALUE, Object.class));
    code.place(other);
  }

  /** One member for each distinct getter among the owner's classes. */
  private List<Member> gettersOf(MemberStep step, Subject owner) {
    var getters = new ArrayList<Member>();
    for (Class<?> type : owner.classes) {
      Member member = plainMember(code.segment.run.models().of(type), step);
      if (member != null
          && getters.size() < MAX_GETTERS
          && getters.stream().noneMatch(getter -> isSame(getter, member))) {
        getters.add(member);
      }
    }
    return getters;
  }

  private static @Nullable Member plainMember(TypeModel model, MemberStep step) {
    Member member = step.memberIn(model);
    return member != null && member.isPlain() && !member.has(Member.Trait.OPTIONAL) ? member : null;
  }

  private static boolean isSame(Member getter, @Nullable Member other) {
    return other != null
        && Getters.identityOf(getter) == Getters.identityOf(other)
        && getter.isImplicit() == other.isImplicit()
        && getter.holdsTexts() == other.holdsTexts();
  }

  /** Whether all that the getter can give is a query value as it is. */
  private static boolean needsNothing(Member getter) {
    Accessor accessor = getter.accessor();
    Class<?> type = accessor == null ? Object.class : accessor.type();
    return type != String.class
        && Kind.fixedFor(type) != null
        && Modifier.isFinal(type.getModifiers());
  }
}
