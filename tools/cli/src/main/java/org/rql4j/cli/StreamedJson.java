package org.rql4j.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractCollection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.module.Source;
import org.rql4j.options.QueryRequest;
import org.rql4j.result.QueryResult;

/**
 * A large JSON array or JSON Lines file as the source {@code data}, for one request that only
 * reads. Its items are parsed as the query asks for them, so the file need not fit the heap.
 */
final class StreamedJson implements Data {
  private static final int LEAST_BYTES = 1 << 20;

  private final RereadableInput file;
  private final LazyJson json;
  private final boolean array;
  private int size = -1;

  /** Whether a pass has reached the end of the file, and found all of it to be as it should. */
  private boolean checked;

  private StreamedJson(RereadableInput file, LazyJson json, boolean array) {
    this.file = file;
    this.json = json;
    this.array = array;
  }

  /** Runs the request on the input, which it streams if that is worth while. */
  static QueryResult execute(Input input, QueryRequest request, Function<Data, Engine> engines) {
    String text = request.text();
    try (var file = new RereadableInput(input)) {
      StreamedJson streamed =
          file.size() < LEAST_BYTES ? null : of(file, new HashSet<>(List.of(text.split("\\W+"))));
      if (streamed != null) {
        QueryResult result = engines.apply(streamed).execute(request);
        if (streamed.isAsAssumed()) {
          return result;
        }
      }
      return engines.apply(new JsonData(input, file.from(0), false)).execute(request);
    } catch (IOException e) {
      throw JsonSyntax.failure(input, e);
    }
  }

  /** Null for a single object, and for an encoding in which Jackson counts no bytes. */
  private static @Nullable StreamedJson of(RereadableInput file, Set<String> words)
      throws IOException {
    try (JsonParser parser = JsonSyntax.factory(true).createParser(file.from(0))) {
      JsonToken first = parser.nextToken();
      if (first == null || parser.currentLocation().getByteOffset() < 0) {
        return null;
      }
      // An array that goes on for so long is taken for the only value.
      while (!parser.getParsingContext().inRoot()) {
        if (first == JsonToken.START_ARRAY
            && parser.currentLocation().getByteOffset() > LEAST_BYTES / 2) {
          return new StreamedJson(file, new LazyJson(file, words), true);
        }
        parser.nextToken();
      }
      return parser.nextToken() == null
          ? null
          : new StreamedJson(file, new LazyJson(file, words), false);
    }
  }

  /**
   * False if more values follow the array. A file that is no JSON fails, however little was read.
   */
  private boolean isAsAssumed() throws IOException {
    try {
      count();
      return checked;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private int count() {
    for (var all = new Items(false); size < 0 && all.hasNext(); ) {
      all.next();
    }
    return size;
  }

  @Override
  public void addTo(Engine.Builder engine) {
    var items =
        new AbstractCollection<@Nullable Object>() {
          @Override
          public Iterator<@Nullable Object> iterator() {
            return new Items(true);
          }

          @Override
          public boolean isEmpty() {
            return !iterator().hasNext();
          }

          @Override
          public int size() {
            return count();
          }
        };
    engine
        .source(Source.of("data", () -> items).describe("the JSON input"))
        .adapter(LazyJson.adapter());
  }

  @Override
  public long extent() {
    return file.size();
  }

  /** One pass through the file. Its parser holds no resource but memory. */
  private final class Items implements Iterator<@Nullable Object> {
    private final LazyJson.Reader reader;
    private final boolean build;
    private @Nullable JsonToken next;
    private int count;

    Items(boolean build) {
      this.build = build;
      try {
        reader = json.new Reader(0, false);
        if (array) {
          reader.parser.nextToken();
        }
        advance();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void advance() throws IOException {
      next = reader.parser.nextToken();
      if (next == null || next == JsonToken.END_ARRAY) {
        next = null;
        checked = reader.parser.nextToken() == null;
        size = count;
      }
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public @Nullable Object next() {
      try {
        Object item = reader.read(requireNonNull(next), build);
        count++;
        advance();
        return item;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
