package org.rql4j.internal.ref;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Identities;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.SourceValues;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Visitor;
import org.rql4j.module.Source;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;

/** Finds the object for the text of a reference. */
public final class RefResolver {
  private static final int SHORT_SEARCH = 20_000;

  private final Run run;
  private final String text;
  private final String typeName;
  private final String lowerCaseType;
  private final String id;
  private final boolean handle;
  private @Nullable Object found;
  private long allowance;
  private boolean searchedAll;

  private RefResolver(Run run, String text, int mark) {
    this.run = run;
    this.text = text;
    typeName = text.substring(0, mark);
    lowerCaseType = typeName.toLowerCase(Locale.ROOT);
    id = text.substring(mark + 1);
    handle = text.charAt(mark) == '@';
  }

  /** The live object. Failing that it ends the statement, at this node of the plan. */
  public static Object resolve(Run run, String written, Object node) {
    String text = written.strip();
    int mark = markIn(text);
    if (mark < 0) {
      throw malformed(run, PlanText.quote(Texts.shortened(text)), text, node);
    }
    // An id may hold spaces and brackets, so the whole text has the first try.
    var whole = new RefResolver(run, text, mark);
    Object object = whole.find();
    int cut = endOfPlainId(text, mark);
    if (object == null && cut < text.length() && cut > mark + 1) {
      object = new RefResolver(run, text.substring(0, cut), mark).find();
    }
    Object live = run.enter(object);
    if (live == null) {
      throw run.failure(
          Code.STALE_REF,
          (object == null ? "no live object has the reference " : "the object has been destroyed: ")
              + PlanText.quote(Texts.shortened(text)),
          "query for the object again and use its current $ref",
          node);
    }
    return live;
  }

  /** The error for a value that does not look like a reference. */
  public static RqlException malformed(Run run, String shown, String name, Object node) {
    String finder = run.host().hints().finder();
    if (finder == null) {
      Iterator<String> sources = run.host().sources().keySet().iterator();
      finder =
          (sources.hasNext() ? sources.next() : "…")
              + " | where name == "
              + PlanText.quote(Texts.shortened(name));
    }
    return run.failure(
        Code.STALE_REF,
        "not a reference: " + shown,
        "ref needs a $ref such as \"Type#7\"; to find an object by name, use `" + finder + "`",
        node);
  }

  private static int markIn(String text) {
    for (int i = 1; i < text.length() - 1; i++) {
      if (text.charAt(i) == '#' || text.charAt(i) == '@') {
        return i;
      }
    }
    return -1;
  }

  private static int endOfPlainId(String text, int mark) {
    int end = mark;
    while (end < text.length()
        && text.charAt(end) != '('
        && !Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private @Nullable Object find() {
    if (handle) {
      return byHandle();
    }
    Object resolved = byAdapter();
    if (resolved != null) {
      return resolved;
    }
    Identities.Sighting sighting = run.host().identities().sighting(text);
    Object shown = sighting == null ? null : sighting.object().get();
    if (sighting == null || shown == null || !matches(shown)) {
      return search(Long.MAX_VALUE);
    }
    // The host may have removed or replaced the object since a result showed it.
    String source = sighting.source();
    if (source != null) {
      Object elements = SourceValues.read(run, requireNonNull(run.host().sources().get(source)));
      return Cursor.holds(elements, sighting.position(), shown) ? shown : search(Long.MAX_VALUE);
    }
    if (search(SHORT_SEARCH) != null) {
      return found;
    }
    run.cursor().detour |= sighting.detour();
    return sighting.detour() || !searchedAll ? shown : null;
  }

  private @Nullable Object byHandle() {
    try {
      Object object = run.host().identities().withHandle(Long.parseLong(id));
      return object != null && run.model(object).is(lowerCaseType) ? object : null;
    } catch (NumberFormatException noHandle) {
      return null;
    }
  }

  private @Nullable Object byAdapter() {
    for (TypeAdapter<?> adapter : run.models().rules().adapters().registered()) {
      try {
        Object object = adapter.resolve(typeName, id);
        if (object != null && run.model(object).is(lowerCaseType)) {
          return object;
        }
      } catch (RuntimeException e) {
        throw run.adapters().failure(adapter, "resolve", e);
      }
    }
    return null;
  }

  private boolean matches(Object object) {
    TypeModel model = run.model(object);
    return model.kind() == Kind.OBJECT
        && model.is(lowerCaseType)
        && id.equals(References.idOf(run, object, model));
  }

  /** Looks through the sources' own elements, which takes no memory, and then below them. */
  private @Nullable Object search(long limit) {
    allowance = limit;
    var values = new ArrayList<@Nullable Object>();
    for (Source source : run.host().sources().values()) {
      Object value = readQuietly(source);
      if (value instanceof List<?> || value instanceof Object[]) {
        Lists.each(run, value, new InSource(source.name(), limit));
      }
      if (found != null) {
        return found;
      }
      values.add(value);
    }
    long mark = run.meter().mark();
    var walk = new GraphWalk(run, this::lookAt, limit);
    searchedAll = values.stream().allMatch(walk::offer) && walk.finish() && !walk.passedOver();
    run.meter().dropTo(mark);
    if (found != null) {
      References.remember(run, text, found, null, 0);
    }
    return found;
  }

  private @Nullable Object readQuietly(Source source) {
    try {
      return SourceValues.read(run, source);
    } catch (RqlException unreadable) {
      return null;
    }
  }

  private boolean lookAt(@Nullable Object object) {
    if (object != null && matches(object)) {
      found = object;
    }
    return found == null && --allowance > 0;
  }

  private final class InSource implements Visitor {
    private final String source;
    private final long limit;
    private int position;

    InSource(String source, long limit) {
      this.source = source;
      this.limit = limit;
    }

    @Override
    public boolean accept(@Nullable Object element) {
      run.meter().tick();
      if (element != null && matches(element)) {
        found = element;
        References.remember(run, text, element, source, position);
      }
      return found == null && ++position < limit;
    }
  }
}
