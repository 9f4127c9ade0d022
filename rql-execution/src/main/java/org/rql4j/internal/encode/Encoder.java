package org.rql4j.internal.encode;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.Texts;
import org.rql4j.options.Budget;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Summary;

/** Encodes values as cells, and counts the bytes that their JSON will take. */
public final class Encoder {
  private static final String CUT = "…";
  private static final int MAX_NESTING = 32;
  private static final int MAX_INLINE_DEPTH = 1;
  private static final int MAX_STRUCT_DEPTH = 2;

  private final Run run;
  private final long maxListItems;
  private final long maxBytes;
  private final List<Object> enclosing = new ArrayList<>();
  private long bytes;
  private int structDepth;

  /** The output budget ran out in the middle of a value. */
  public static final class Overflow extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Overflow() {
      super(null, null, false, false);
    }
  }

  public Encoder(Run run) {
    this.run = run;
    maxListItems = run.limit(Budget.MAX_LIST_ITEMS);
    maxBytes = run.limit(Budget.MAX_OUTPUT_BYTES);
  }

  /** The bytes counted so far. */
  public long bytes() {
    return bytes;
  }

  /** The cell for a value. Past the output budget it throws {@link Overflow}. */
  public @Nullable Object encode(@Nullable Object value) {
    if (value == null || value instanceof Missing) {
      charge(5);
      return null;
    } else if (value instanceof String text) {
      return text(text);
    } else if (value instanceof Summary summary) {
      return summary(summary.ref(), summary.name());
    } else if (value instanceof Row row && row.joinedItem() != null) {
      return encode(row.joinedItem());
    }
    run.meter().tick();
    TypeModel model = run.model(value);
    Object own = Container.identityOf(value);
    Object adapted =
        run.adapters().ask(own == value ? model : run.model(own), Capability.ENCODE, own);
    if (adapted != null) {
      return nested(value, adapted, null);
    }
    return switch (model.kind()) {
      case BOOL -> counted(value, (Boolean) value ? 5 : 6);
      case NUMBER -> number((Number) value);
      case ERROR -> counted(value, 14 + ((ErrorValue) value).code().text().length());
      case ENUM -> text(((Enum<?>) value).name());
      case SCALAR -> text(run.adapters().text(model, value));
      case OBJECT -> isInline(model) ? nested(value, null, model) : summary(value, model);
      default -> nested(value, null, model);
    };
  }

  private @Nullable Object nested(
      Object value, @Nullable Object adapted, @Nullable TypeModel model) {
    if (enclosing.size() > MAX_NESTING || (run.kind(value).isCollection() && encloses(value))) {
      return text(CUT);
    }
    enclosing.add(value);
    try {
      if (model == null) {
        return encode(run.enter(adapted));
      }
      charge(2);
      return switch (model.kind()) {
        case LIST -> list(value);
        case MAP -> map(value);
        case ENTRY -> entry((MapEntry) value);
        case ROW -> row((Row) value);
        case STRUCT -> struct(value, model);
        default -> inline(value, model);
      };
    } finally {
      enclosing.remove(enclosing.size() - 1);
    }
  }

  private boolean encloses(Object value) {
    for (Object outer : enclosing) {
      if (Container.identityOf(outer) == Container.identityOf(value)) {
        return true;
      }
    }
    return false;
  }

  private boolean isInline(TypeModel model) {
    return enclosing.size() <= MAX_INLINE_DEPTH
        && !References.hasId(model)
        && model.members().display() == null
        && !model.members().implicit().isEmpty();
  }

  private Object summary(Object object, TypeModel model) {
    Member display = model.members().display();
    String name = display == null ? null : Texts.printed(run, Reads.quietly(run, display, object));
    return summary(References.show(run, object), name);
  }

  private Object summary(String ref, @Nullable String name) {
    charge(name == null ? 9 : 16);
    return new Summary(text(ref), name == null ? null : text(name));
  }

  private Object list(Object list) {
    var cells = new ArrayList<@Nullable Object>();
    Iterator<@Nullable Object> elements = Lists.iterator(run, list);
    while (cells.size() < maxListItems && elements.hasNext()) {
      cells.add(encode(elements.next()));
    }
    if (elements.hasNext()) {
      cells.add(text(CUT + leftOut(list, cells.size())));
    }
    return Collections.unmodifiableList(cells);
  }

  private Object map(Object map) {
    var cells = new LinkedHashMap<String, @Nullable Object>();
    Iterator<@Nullable Object> entries = Lists.iterator(run, map);
    while (cells.size() < maxListItems && entries.hasNext()) {
      var entry = (MapEntry) requireNonNull(entries.next());
      put(cells, keyText(entry.key()), entry.value());
    }
    if (entries.hasNext()) {
      put(cells, CUT, leftOut(map, cells.size()));
    }
    return Collections.unmodifiableMap(cells);
  }

  /** An iterable that has no size is not walked to find one. */
  private String leftOut(Object collection, int shown) {
    int size = Lists.knownSize(run, collection);
    return size < 0 ? "+?" : "+" + (size - shown);
  }

  private String keyText(@Nullable Object key) {
    String text = Texts.printed(run, key);
    if (text != null) {
      return text;
    } else if (key instanceof ErrorValue error) {
      return "error(" + error.code().text() + ")";
    } else if (key != null && run.kind(key) == Kind.OBJECT) {
      return References.show(run, key);
    }
    return plainText(encode(key));
  }

  private static String plainText(@Nullable Object cell) {
    var result = new QueryResult(new Payload.Scalar(cell), List.of(), null);
    return AgentFormat.render(result, OutputFormat.TABLE);
  }

  private Object entry(MapEntry entry) {
    var cells = new LinkedHashMap<String, @Nullable Object>();
    put(cells, "key", entry.key());
    put(cells, "value", entry.value());
    return Collections.unmodifiableMap(cells);
  }

  private Object row(Row row) {
    var cells = new LinkedHashMap<String, @Nullable Object>();
    for (int i = 0; i < row.columns().size(); i++) {
      put(cells, row.columns().get(i), row.cell(i));
    }
    return Collections.unmodifiableMap(cells);
  }

  private Object struct(Object struct, TypeModel model) {
    if (structDepth > MAX_STRUCT_DEPTH) {
      return text(CUT);
    }
    structDepth++;
    try {
      var cells = new LinkedHashMap<String, @Nullable Object>();
      for (Member member : model.members().implicit()) {
        if (Reads.isPart(model, member)) {
          put(cells, member.name(), Reads.read(run, member, struct));
        }
      }
      return Collections.unmodifiableMap(cells);
    } finally {
      structDepth--;
    }
  }

  private Object inline(Object object, TypeModel model) {
    var cells = new LinkedHashMap<String, @Nullable Object>();
    for (Member member : model.members().implicit()) {
      Object value = Reads.read(run, member, object);
      if (value != null && run.kind(value).isCollection()) {
        int size = Lists.knownSize(run, value);
        value = run.models().names().of(member.type()) + "[" + (size < 0 ? "?" : size) + "]";
      }
      put(cells, member.name(), value);
    }
    return Collections.unmodifiableMap(cells);
  }

  /** Keys that print alike are numbered, so that no entry is lost. */
  private void put(Map<String, @Nullable Object> cells, String key, @Nullable Object value) {
    String unique = key;
    for (int n = cells.size() + 1; cells.containsKey(unique); n++) {
      unique = key + " (" + n + ")";
    }
    cells.put(text(unique), encode(value));
  }

  private Object number(Number number) {
    if (number instanceof BigInteger whole) {
      return counted(Numbers.narrow(whole), 2 + whole.bitLength() * 3L / 10);
    } else if (number instanceof BigDecimal
        || (number instanceof DecimalLiteral literal && !literal.isShort())) {
      BigDecimal digits = NumberArithmetic.requireBounded(Numbers.toDecimal(number));
      charge(3L + digits.precision());
      BigDecimal bare = digits.stripTrailingZeros();
      return bare.scale() <= 0 && Numbers.canonical(bare) instanceof Long whole ? whole : bare;
    } else if (!Numbers.isFinite(number)) {
      return text(Numbers.text(number));
    }
    Number canonical = Numbers.canonical(number);
    return counted(canonical, 1L + jsonLength(canonical));
  }

  private static int jsonLength(Number number) {
    if (!(number instanceof Long whole)) {
      return number.toString().length();
    }
    int length = whole < 0 ? 2 : 1;
    for (long rest = whole / 10; rest != 0; rest /= 10) {
      length++;
    }
    return length;
  }

  private Object counted(Object cell, long size) {
    charge(size);
    return cell;
  }

  private String text(String text) {
    charge(3L + text.length());
    long extra = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        extra += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
      } else if (c < ' ' || c == '"' || c == '\\') {
        extra += c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t' ? 1 : 5;
      }
    }
    if (extra > 0) {
      charge(extra);
    }
    return text;
  }

  /** Counts bytes of the result that are no cell. It may throw {@link Overflow}. */
  public void charge(long size) {
    bytes += size;
    if (bytes > maxBytes) {
      throw new Overflow();
    }
  }
}
