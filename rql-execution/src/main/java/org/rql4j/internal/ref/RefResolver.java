package org.rql4j.internal.ref;

import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Identities;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;

/** Finds the object for the text of a reference. */
public final class RefResolver {
  /** How many objects a search that is only worth a try looks at. */
  private static final int SHORT_SEARCH = 20_000;

  private final Run run;
  private final String text;
  private final String typeName;
  private final String lowerCaseType;
  private final String id;
  private final boolean handle;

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
    Object resolved = run.host().identities().mayLookUp(text) ? byAdapter() : null;
    if (resolved != null) {
      return resolved;
    }
    // The host may have moved, removed or replaced the object since a result showed it.
    Identities.Sighting sighting = run.host().identities().sighting(text);
    Trail trail = sighting == null ? null : sighting.trail();
    Spot near = trail == null ? null : Spot.along(run, trail);
    if (near != null && matches(near.value())) {
      return sighting != null && sighting.detour() ? remembered(near) : startingAt(near);
    }
    Object shown = sighting == null ? null : sighting.object().get();
    boolean offTrail = sighting != null && sighting.detour() && shown != null && matches(shown);
    Spot found = near == null ? null : search(SHORT_SEARCH).below(List.of(near));
    if (found == null) {
      found = search(offTrail ? SHORT_SEARCH : Long.MAX_VALUE).fromSources();
    }
    if (found != null) {
      return remembered(found);
    }
    run.cursor().detour |= offTrail;
    // No search finds a destroyed object, but the error should say what became of it.
    return offTrail || (shown != null && run.enter(shown) == null) ? shown : null;
  }

  private Search search(long limit) {
    return new Search(run, this::matches, limit);
  }

  private Object remembered(Spot spot) {
    var sighting = new Identities.Sighting(new WeakReference<>(spot.value()), spot.trail(), false);
    run.host().identities().remember(text, sighting);
    return startingAt(spot);
  }

  /** What a query that starts with {@code ref} goes on to show lies below that object. */
  private Object startingAt(Spot spot) {
    if (!run.cursor().hasStart()) {
      run.cursor().startAt(spot.trail(), spot.value());
    }
    return spot.value();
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
}
