package org.rql4j.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.TypeAdapter;

/**
 * Builds JSON values with only the members that a query reads. An object knows all its keys and its
 * place in the file, and reads a value that was left out when that is asked for after all. So no
 * answer depends on what was left out.
 */
final class LazyJson {

  /** A query that has read more keys than this reads them all. */
  private static final int MAX_WANTED = 500;

  private final JsonFactory factory = JsonSyntax.factory(false);
  private final RereadableInput input;
  private final Set<String> wanted;
  private KeyOrder noKeys;

  /** Takes the keys that are likely to be read. */
  LazyJson(RereadableInput input, Set<String> wanted) {
    this.input = input;
    this.wanted = new HashSet<>(wanted);
    this.noKeys = new KeyOrder(this.wanted);
  }

  /** What makes its objects and arrays read as those of any JSON tree do. */
  static TypeAdapter<?> adapter() {
    return new ContainerAdapter<Part>(Part.class) {
      @Override
      public Object content(Part part) {
        return part;
      }

      @Override
      public Type contentType(Type declared) {
        return Object.class;
      }

      @Override
      public boolean holdsRecords() {
        return true;
      }
    };
  }

  private interface Part {}

  /** Reads values one after the other, from a position in the file. */
  final class Reader implements AutoCloseable {
    final JsonParser parser;
    private final long start;
    private final boolean whole;

    /** The values of the objects that are open. */
    private @Nullable Object[] values = new Object[64];

    private int top;

    Reader(long start, boolean whole) throws IOException {
      this.parser = factory.createParser(input.from(start));
      this.start = start;
      this.whole = whole;
    }

    /**
     * The value that begins with this token; without {@code build}, null once it has been checked.
     */
    @Nullable Object read(JsonToken token, boolean build) throws IOException {
      return switch (token) {
        case START_OBJECT -> object(build);
        case START_ARRAY -> array(build);
        case VALUE_STRING -> build ? parser.getText() : null;
        case VALUE_NUMBER_INT -> build ? parser.getNumberValue() : null;
        case VALUE_NUMBER_FLOAT ->
            !build
                ? null
                : JsonSyntax.needsDouble(parser)
                    ? (Object) parser.getDoubleValue()
                    : parser.getDecimalValue();
        case VALUE_TRUE -> true;
        case VALUE_FALSE -> false;
        default -> null;
      };
    }

    private @Nullable Object array(boolean build) throws IOException {
      Elements elements = build ? new Elements() : null;
      for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; ) {
        Object element = read(token, build);
        if (elements != null) {
          elements.add(element);
        }
      }
      return elements;
    }

    private @Nullable Members object(boolean build) throws IOException {
      long offset = build ? start + parser.currentTokenLocation().getByteOffset() : 0;
      int first = top;
      KeyOrder keys = noKeys;
      long leftOut = 0;
      int position = 0;
      for (String key; (key = parser.nextFieldName()) != null; position++) {
        keys = keys.then(key);
        if (keys == null) {
          throw new JsonParseException(parser, "Duplicate field '" + key + "'");
        }
        boolean kept =
            build
                && (whole
                    || keys.wantsLast()
                    || position >= Long.SIZE
                    || wanted.size() > MAX_WANTED);
        JsonToken token = parser.nextToken();
        if (kept) {
          Object value = read(token, true);
          values = top < values.length ? values : Arrays.copyOf(values, 2 * top);
          values[top++] = value;
        } else {
          leftOut |= 1L << position;
          if (token.isStructStart()) {
            read(token, false);
          }
        }
      }
      Members members =
          build ? new Members(keys, offset, leftOut, Arrays.copyOfRange(values, first, top)) : null;
      top = first;
      return members;
    }

    @Override
    public void close() throws IOException {
      parser.close();
    }
  }

  private static final class Elements extends ArrayList<@Nullable Object> implements Part {
    private static final long serialVersionUID = 1;
  }

  private final class Members extends AbstractMap<String, @Nullable Object> implements Part {
    private final KeyOrder keys;
    private final long offset;

    /** A bit for each of the first keys whose value has not been built. */
    private long leftOut;

    private @Nullable Object[] built;

    Members(KeyOrder keys, long offset, long leftOut, @Nullable Object[] built) {
      this.keys = keys;
      this.offset = offset;
      this.leftOut = leftOut;
      this.built = built;
    }

    @Override
    public int size() {
      return keys.positions.size();
    }

    @Override
    public Set<String> keySet() {
      return keys.positions.keySet();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return keys.positions.containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      Integer position = keys.positions.get(key);
      if (position == null) {
        return null;
      }
      if (position < Long.SIZE && (leftOut >>> position & 1) != 0) {
        if (wanted.size() <= MAX_WANTED && wanted.add((String) key)) {
          noKeys = new KeyOrder(wanted);
        }
        complete();
      }
      return built[
          position
              - Long.bitCount(position < Long.SIZE ? leftOut & ((1L << position) - 1) : leftOut)];
    }

    /** An entry reads its value only when it is asked for it. */
    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public int size() {
          return keys.positions.size();
        }

        @Override
        public Iterator<Entry<String, @Nullable Object>> iterator() {
          return keySet().stream().map(Members.this::entry).iterator();
        }
      };
    }

    private Entry<String, @Nullable Object> entry(String key) {
      return new SimpleImmutableEntry<String, @Nullable Object>(key, null) {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Object getValue() {
          return get(key);
        }
      };
    }

    /** What was built stays, as a walk knows its objects by their identity. */
    private void complete() {
      try (var reader = new Reader(offset, true)) {
        var again = (Members) requireNonNull(reader.read(reader.parser.nextToken(), true));
        if (again.size() != size()) {
          throw new IOException("it changed while it was read");
        }
        for (int position = 0, own = 0; position < size(); position++) {
          if (position >= Long.SIZE || (leftOut >>> position & 1) == 0) {
            again.built[position] = built[own++];
          }
        }
        built = again.built;
        leftOut = 0;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
