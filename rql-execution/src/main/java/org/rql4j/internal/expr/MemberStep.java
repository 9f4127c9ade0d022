package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.StandardScalar;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;

/**
 * {@code .name}: a member of an object. What else a name can mean is left to {@link OtherNames}.
 */
public final class MemberStep extends Step {
  private final NameUse use;
  private final OtherNames others;
  private final ClassFilter results;

  /**
   * For each class its {@link Member} of this name, else its fallback map, else its {@link Kind}.
   */
  private final ClassCache<Object> byClass = new ClassCache<>();

  private boolean hasMetMember;

  /** Whether it is a bare name in a collection method, which the items around may have too. */
  boolean looksAround;

  /** Whether anything that it may have given is not declared to hold only strings. */
  private boolean givesOthers;

  MemberStep(Run run, NameUse use) {
    super(run);
    this.use = use;
    this.others = new OtherNames(run, this, use);
    this.results = new ClassFilter(run, null);
  }

  public String name() {
    return use.name();
  }

  NameUse use() {
    return use;
  }

  /** Whether a list answers to the name with its size. */
  public boolean isSize() {
    return others.isSize();
  }

  public ClassCache<Object> byClass() {
    return byClass;
  }

  /** What the values of its getters have passed through. */
  public ClassFilter results() {
    return results;
  }

  /** The member that this step reads from the value, if the value has one of this name. */
  @Nullable Member memberOf(@Nullable Object value) {
    return value != null && meet(value.getClass()) instanceof Member member ? member : null;
  }

  /** Notes that the name is read from a value of this class, and tells what that comes to. */
  public Object meet(Class<?> type) {
    Object known = byClass.get(type);
    return known != null ? known : byClass.put(type, resolve(type));
  }

  /**
   * The type's member of this name. Those of a time yield to the items around it, so that {@code
   * holidays.any($ == date)} means the item's date.
   */
  public @Nullable Member memberIn(TypeModel model) {
    return looksAround && model.scalar() instanceof StandardScalar
        ? null
        : model.members().find(name());
  }

  /** The member of a time that has yielded in vain; missing if the value has none. */
  @Nullable Object ofTime(@Nullable Object item) {
    Object inner = Row.unwrap(item);
    Object value = inner instanceof MapEntry entry ? entry.value() : inner;
    Member member =
        value == null || run.kind(value) != Kind.SCALAR
            ? null
            : run.model(value).members().find(name());
    if (value == null || member == null) {
      return Missing.VALUE;
    }
    use.found();
    return Reads.read(run, member, value);
  }

  private Object resolve(Class<?> type) {
    TypeModel model = run.models().of(type);
    Member member = memberIn(model);
    expect(model, member);
    if (member != null) {
      if (!member.isImplicit()) {
        run.requireEffects();
      }
      hasMetMember = true;
      use.found();
      run.noteRead(member);
      if (!member.isImplicit() && member.mayHoldObjects()) {
        run.cursor().passGetter(member.name());
      }
      return member;
    }
    if (model.kind().isComposite()) {
      use.missedOn(model);
    } else if (model.kind() == Kind.LIST && isSize()) {
      use.found();
    }
    VirtualMap<?> fallback = model.members().fallback();
    return fallback != null ? fallback : model.kind();
  }

  /** Notes that generated code may read this class, which it reports only afterwards. */
  public void expect(Class<?> type) {
    TypeModel model = run.models().of(type);
    expect(model, memberIn(model));
  }

  private void expect(TypeModel model, @Nullable Member member) {
    givesOthers |=
        member != null
            ? !member.holdsTexts()
            : !model.kind().isComposite() || model.members().fallback() != null;
  }

  /** Whether each list that it gives holds only strings, and each map has only strings for keys. */
  boolean givesTexts() {
    return !givesOthers;
  }

  /** Notes that generated code has found the name as a column or on an entry. */
  public void noteFound() {
    use.found();
  }

  /** Whether the value that the step is applied to is that of an object's member. */
  boolean followsMember() {
    return previous != null && previous.hasMetMember;
  }

  boolean isOnAnyOf(Object collection) {
    if (Lists.knownSize(run, collection) <= 1) {
      return false;
    }
    for (Iterator<@Nullable Object> elements = Lists.iterator(run, collection);
        elements.hasNext(); ) {
      run.meter().tick();
      if (isOn(elements.next())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the value has this name. No getter runs. */
  boolean isOn(@Nullable Object value) {
    if (value == null) {
      return false;
    }
    TypeModel model = run.model(value);
    return memberIn(model) != null || others.isOn(model.kind(), value);
  }

  @Override
  public @Nullable Object apply(@Nullable Object value) {
    if (value == null) {
      return Missing.VALUE;
    }
    Object resolved = meet(value.getClass());
    if (resolved instanceof Member member) {
      Object found = read(member, value);
      return found == null && member.has(Member.Trait.OPTIONAL) ? Missing.NO_KEY : found;
    } else if (resolved instanceof VirtualMap<?> fallback) {
      return noted(others.ofFallback((Map<?, ?>) fallback.apply(value)));
    }
    return resolved == Kind.OBJECT ? Missing.NO_MEMBER : noted(others.of((Kind) resolved, value));
  }

  private @Nullable Object read(Member member, Object owner) {
    if (!member.isPlain()) {
      return noted(Reads.read(run, member, owner));
    }
    Object raw;
    try {
      raw = member.readRaw(owner);
    } catch (Throwable thrown) {
      return Reads.threw(run, member, owner, thrown);
    }
    return enter(raw);
  }

  /** What the query sees of a value that a {@linkplain Member#isPlain plain} member gave. */
  public @Nullable Object enter(@Nullable Object raw) {
    return results.wayOf(raw) == ClassFilter.Way.AS_IS ? raw : noted(run.enter(raw));
  }

  /** What the query sees when the owner's getter has thrown. */
  public Object threw(Object owner, Throwable thrown) {
    return Reads.threw(run, requireNonNull(memberOf(owner)), owner, thrown);
  }

  private @Nullable Object noted(@Nullable Object value) {
    if (value == Intake.SECRET) {
      use.warnMasked(run);
    }
    return value;
  }
}
