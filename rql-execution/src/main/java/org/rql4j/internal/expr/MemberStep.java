package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Document;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.Gate;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;

/** {@code .name}: a member, a column, a map's key, a size, or the name read from each element. */
public final class MemberStep extends Step {
  private final String name;
  private final NameUse use;

  /**
   * For each class its {@link Member} of this name, else its fallback map, else its {@link Kind}.
   */
  private final ClassCache<Object> byClass = new ClassCache<>();

  private final Gate results;
  private @Nullable Special special;
  private @Nullable KeyLookup keys;
  private @Nullable List<String> lastColumns;
  private int lastColumn;

  /** The names that entries, groups and collections answer to, in any case. */
  private enum Special {
    KEY,
    VALUE,
    ITEMS,
    COUNT,
    LENGTH,
    NONE
  }

  MemberStep(Run run, NameUse use) {
    super(run);
    this.name = use.name();
    this.use = use;
    this.results = new Gate(run, null);
  }

  public String name() {
    return name;
  }

  public ClassCache<Object> byClass() {
    return byClass;
  }

  /** What the values of its getters have passed through. */
  public Gate results() {
    return results;
  }

  /** The member that this step reads from the value, if it is a plain member. */
  @Nullable Member memberOf(@Nullable Object value) {
    return value != null && meet(value.getClass()) instanceof Member member ? member : null;
  }

  /** Notes that the name is read from a value of this class, and tells what that comes to. */
  public Object meet(Class<?> type) {
    Object known = byClass.get(type);
    return known != null ? known : byClass.put(type, resolve(type));
  }

  private Object resolve(Class<?> type) {
    TypeModel model = run.models().of(type);
    Member member = model.members().find(name);
    if (member != null) {
      use.found();
      run.noteRead(member);
      run.cursor().detour |= !member.isImplicit() && member.mayHoldObjects();
      return member;
    }
    if (model.kind() == Kind.OBJECT || model.kind() == Kind.STRUCT) {
      use.missedOn(model);
    } else if (model.kind() == Kind.LIST && isSize()) {
      use.found();
    }
    VirtualMap<?> fallback = model.members().fallback();
    return fallback != null ? fallback : model.kind();
  }

  @Override
  public @Nullable Object apply(@Nullable Object value) {
    if (value == null) {
      return Missing.VALUE;
    }
    Object resolved = meet(value.getClass());
    if (resolved instanceof Member member) {
      return read(member, value);
    } else if (resolved instanceof VirtualMap<?> fallback) {
      return noted(ofFallback((Map<?, ?>) fallback.apply(value)));
    }
    return resolved == Kind.OBJECT ? Missing.NO_MEMBER : noted(ofKind((Kind) resolved, value));
  }

  private @Nullable Object read(Member member, Object owner) {
    if (!member.isPlain()) {
      return noted(Reads.read(run, member, owner));
    }
    Object raw;
    try {
      raw = member.readRaw(owner);
    } catch (Throwable thrown) {
      return Reads.threw(run, member, thrown);
    }
    return enter(raw);
  }

  /** What the query sees of a value that a {@linkplain Member#isPlain plain} member gave. */
  public @Nullable Object enter(@Nullable Object raw) {
    return results.wayOf(raw) == Gate.Way.AS_IS ? raw : noted(run.enter(raw));
  }

  /** What the query sees when the owner's getter has thrown. */
  public Object threw(Object owner, Throwable thrown) {
    return Reads.threw(run, requireNonNull(memberOf(owner)), thrown);
  }

  private @Nullable Object noted(@Nullable Object value) {
    if (value == Intake.SECRET) {
      use.warnMasked(run);
    }
    return value;
  }

  private @Nullable Object ofKind(Kind kind, Object value) {
    return switch (kind) {
      case NULL, MISSING, ERROR -> fromNothing(value);
      case ROW -> ofRow((Row) value);
      case ENTRY -> ofEntry((MapEntry) value);
      case LIST -> isSize() ? (Object) Lists.size(run, value) : forEachOf(value);
      case MAP -> ofMap((Map<?, ?>) value);
      default -> {
        if (value instanceof String text && special() == Special.LENGTH) {
          yield found(text.length());
        }
        use.missedOn(run.model(value));
        yield Missing.NO_MEMBER;
      }
    };
  }

  private @Nullable Object ofRow(Row row) {
    if (row.columns() != lastColumns) {
      lastColumns = row.columns();
      lastColumn = row.indexOf(name);
    }
    if (lastColumn >= 0) {
      return found(row.cell(lastColumn));
    } else if (row.items() != null && special() == Special.ITEMS) {
      return found(row.items());
    }
    use.missedOn(row);
    return row.columns().size() == 1 ? apply(row.cell(0)) : Missing.NO_MEMBER;
  }

  private @Nullable Object ofEntry(MapEntry entry) {
    if (special() == Special.KEY) {
      return found(entry.key());
    }
    return special() == Special.VALUE ? found(entry.value()) : apply(entry.value());
  }

  private @Nullable Object ofMap(Map<?, ?> map) {
    // Where maps stand for records, a record without "count" must not answer with its size.
    if (isSize() && !use.isBare() && (!(map instanceof Document) || isLiteralWithoutKey(map))) {
      return found(Lists.size(run, map));
    } else if (keys == null) {
      keys = new KeyLookup(run);
    }
    Object value = keys.getIgnoringCase(map, name);
    if (value instanceof Missing && isSize() && Character.isUpperCase(name.charAt(0))) {
      return found(Lists.size(run, map));
    } else if (value == Missing.VALUE) {
      use.missedOn(run.model(map));
      use.missedIn(map);
      return value;
    }
    use.foundInMap(map, value);
    return value;
  }

  private @Nullable Object ofFallback(Map<?, ?> map) {
    if (keys == null) {
      keys = new KeyLookup(run);
    }
    Object value = keys.getIgnoringCase(map, name);
    return value instanceof Missing ? Missing.NO_MEMBER : found(value);
  }

  private boolean isLiteralWithoutKey(Map<?, ?> map) {
    return map instanceof ObjectLiteral && !map.containsKey(name);
  }

  /** Whether a list answers to the name with its size. */
  public boolean isSize() {
    return special() == Special.COUNT || special() == Special.LENGTH;
  }

  private Special special() {
    if (special == null) {
      special = Special.NONE;
      for (Special each : Special.values()) {
        special = each.name().equalsIgnoreCase(name) ? each : special;
      }
    }
    return special;
  }

  private @Nullable Object found(@Nullable Object value) {
    use.found();
    return value;
  }
}
