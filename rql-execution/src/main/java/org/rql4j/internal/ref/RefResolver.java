package org.rql4j.internal.ref;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Identities.Sighting;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Finds the object for the text of a reference. */
public final class RefResolver {
  private static final int MAX_CHOICES = 5;

  private final Run run;
  private final Object node;
  private final String text;
  private final String typeName;
  private final String lowerCaseType;
  private final String id;
  private final boolean handle;

  private RefResolver(Run run, String text, int mark, Object node) {
    this.node = node;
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
      throw malformed(run, Unparser.quote(Texts.shortened(text)), text, node);
    }

    // An id may hold spaces and brackets, so the whole text has the first try.
    var whole = new RefResolver(run, text, mark, node);
    int cut = endOfPlainId(text, mark);
    Object object = whole.find(null);
    if (object == null && cut < text.length() && cut > mark + 1) {
      boolean named = text.charAt(cut) == '(' && text.endsWith(")");
      String name = named ? text.substring(cut + 1, text.length() - 1) : null;
      object = new RefResolver(run, text.substring(0, cut), mark, node).find(name);
    }
    Object live = run.enter(object);
    if (live == null) {
      throw run.failure(
          Code.STALE_REF,
          (object == null ? "no live object has the reference " : "the object has been destroyed: ")
              + Unparser.quote(Texts.shortened(text)),
          "query for the object again and use its current $ref",
          node);
    }
    return live;
  }

  /**
   * What {@link #resolve} would give, if that needs no search; else null. Adapters still come
   * first.
   */
  public static @Nullable Object fromIndex(Run run, String text, Object node, IdIndex index) {
    int mark = markIn(text);
    if (mark < 0 || text.charAt(mark) != '#' || text.strip().length() != text.length()) {
      return null;
    }
    boolean asks =
        !run.models().rules().adapters().registered().isEmpty()
            && run.host().identities().mayLookUp(text);
    Object resolved = asks ? new RefResolver(run, text, mark, node).byAdapter() : null;
    return resolved != null ? run.enter(resolved) : index.find(text, mark);
  }

  /** The error for a value that does not look like a reference. */
  public static RqlException malformed(Run run, String shown, String name, Object node) {
    String finder = run.host().hints().finder();
    if (finder == null) {
      Iterator<String> sources = run.host().sources().keySet().iterator();
      finder =
          (sources.hasNext() ? sources.next() : "…")
              + " | where name == "
              + Unparser.quote(Texts.shortened(name));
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

  private @Nullable Object find(@Nullable String name) {
    if (handle) {
      Object object = byHandle();
      return object == null
          ? null
          : asShown(object, References.withHandle(run, object, run.model(object)));
    }
    Object resolved = run.host().identities().mayLookUp(text) ? byAdapter() : null;
    if (resolved != null) {
      return resolved;
    }
    var lookup = new IdLookup(run, text, this::matches, name);
    List<IdLookup.Candidate> found = lookup.candidates();
    if (found.size() > 1) {
      throw ambiguous(found);
    } else if (found.isEmpty()) {
      // No search finds a destroyed object, but the error should say what became of it.
      Object shown = lookup.lastShown();
      return shown != null && run.enter(shown) == null ? shown : null;
    }
    Object object = found.get(0).object();
    Trail trail = found.get(0).trail();
    if (trail == null) {
      return asShown(object, text);
    }
    References.remember(run, text, object, trail, null);
    // What a query that starts with ref goes on to show lies below that object.
    if (!run.cursor().hasStart()) {
      run.cursor().startAt(trail, object);
    }
    return object;
  }

  /** An object that is known from a result alone, and may have been removed since or be a copy. */
  private Object asShown(Object object, String reference) {
    Sighting seen = References.sightingOf(run, reference, object);
    if (run.cursor().confirming && !Reachability.holds(run, object, seen)) {
      throw run.failure(
          Code.STALE_REF,
          "nothing leads to " + reference + " any more, so it has been removed or was a copy",
          "query for the object again, and end that query with the change",
          node);
    }
    run.cursor().resumeAt(seen == null ? null : seen.trail(), seen == null ? null : seen.detour());
    return object;
  }

  private RqlException ambiguous(List<IdLookup.Candidate> found) {
    var choices = new StringJoiner(", ");
    for (IdLookup.Candidate each : found.subList(0, Math.min(found.size(), MAX_CHOICES))) {
      Trail trail = each.trail();
      String own = References.withHandle(run, each.object(), run.model(each.object()));
      String name = References.nameOf(run, each.object());
      References.remember(run, own, each.object(), trail, null);
      choices.add(
          Unparser.quote(name == null ? own : own + "(" + Texts.shortened(name) + ")")
              + (trail == null ? "" : " at " + trail.route()));
    }
    return run.failure(
        Code.STALE_REF,
        "several objects have the reference " + Unparser.quote(Texts.shortened(text)),
        "pick one with where, or by its handle: " + choices,
        node);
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
