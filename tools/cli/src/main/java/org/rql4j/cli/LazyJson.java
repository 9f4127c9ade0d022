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
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private static final int MAX_SHAPES = 2_000;

  /** A query that has read more keys than this reads them all. */
  private static final int MAX_WANTED = 500;

  private final JsonFactory factory = JsonSyntax.factory(false);
  private final RereadableInput input;
  private final Set<String> wanted;
  private final Map<List<String>, Shape> shapes = new HashMap<>();

  /** Takes the keys that are likely to be read. */
  LazyJson(RereadableInput input, Set<String> wanted) {
    this.input = input;
    this.wanted = new HashSet<>(wanted);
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

  /** The keys of an object, in order, with the position of each. */
  private record Shape(Map<String, Integer> positions) {}

  /** Reads values one after the other, from a position in the file. */
  final class Reader implements AutoCloseable {
    final JsonParser parser;
    private final long start;
    private final boolean whole;

    /** The keys and values of the objects that are open. */
    private final List<String> keys = new ArrayList<>();

    private final List<@Nullable Object> values = new ArrayList<>();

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
      int firstKey = keys.size();
      int firstValue = values.size();
      long leftOut = 0;
      for (String key; (key = parser.nextFieldName()) != null; ) {
        int position = keys.size() - firstKey;
        keys.add(key);
        boolean kept =
            build
                && (whole
                    || position >= Long.SIZE
                    || wanted.contains(key)
                    || wanted.size() > MAX_WANTED);
        Object value = read(parser.nextToken(), kept);
        if (kept) {
          values.add(value);
        } else {
          leftOut |= 1L << position;
        }
      }
      List<String> ownKeys = keys.subList(firstKey, keys.size());
      List<@Nullable Object> ownValues = values.subList(firstValue, values.size());
      Shape shape = shapeOf(ownKeys);
      Members members = build ? new Members(shape, offset, leftOut, ownValues.toArray()) : null;
      ownKeys.clear();
      ownValues.clear();
      return members;
    }

    private Shape shapeOf(List<String> ownKeys) throws JsonParseException {
      Shape shape = shapes.get(ownKeys);
      if (shape == null) {
        shape = new Shape(new LinkedHashMap<>());
        for (String key : ownKeys) {
          if (shape.positions.put(key, shape.positions.size()) != null) {
            throw new JsonParseException(parser, "Duplicate field '" + key + "'");
          }
        }
        if (shapes.size() < MAX_SHAPES && ownKeys.size() <= Long.SIZE) {
          shapes.put(new ArrayList<>(ownKeys), shape);
        }
      }
      return shape;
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
    private final Shape shape;
    private final long offset;

    /** A bit for each of the first keys whose value has not been built. */
    private long leftOut;

    private @Nullable Object[] built;

    Members(Shape shape, long offset, long leftOut, @Nullable Object[] built) {
      this.shape = shape;
      this.offset = offset;
      this.leftOut = leftOut;
      this.built = built;
    }

    @Override
    public int size() {
      return shape.positions.size();
    }

    @Override
    public Set<String> keySet() {
      return shape.positions.keySet();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return shape.positions.containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      Integer position = shape.positions.get(key);
      if (position == null) {
        return null;
      }
      if (position < Long.SIZE && (leftOut >>> position & 1) != 0) {
        if (wanted.size() <= MAX_WANTED) {
          wanted.add((String) key);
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
          return shape.positions.size();
        }

        @Override
        public Iterator<Entry<String, @Nullable Object>> iterator() {
          Iterator<String> keys = keySet().iterator();
          return new Iterator<>() {
            @Override
            public boolean hasNext() {
              return keys.hasNext();
            }

            @Override
            public Entry<String, @Nullable Object> next() {
              return entry(keys.next());
            }
          };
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
