package org.rql4j.internal.ref;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Identities;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;

/**
 * The objects with an id, for a statement that resolves many references. It answers only where a
 * search would find the same object, and leaves every other case to the search.
 */
public final class IdIndex {
  private static final int BYTES_PER_ID = 120;

  /** Stands for an id that several objects have. */
  private static final Object SEVERAL = new Object();

  private final Run run;
  private final List<OfType> types = new ArrayList<>();

  public IdIndex(Run run) {
    this.run = run;
  }

  /**
   * The object for {@code Type#id}, whose '#' is at {@code mark}; null if a search has to decide.
   */
  @Nullable Object find(String reference, int mark) {
    Object object = ofType(reference, mark).find(reference);
    if (object == null || object == SEVERAL) {
      return null;
    }
    // A reference that a result has shown means the object that it was shown for.
    for (Identities.Sighting seen : run.host().identities().sightings(reference)) {
      if (seen.object().get() != object) {
        return null;
      }
    }
    return object;
  }

  private OfType ofType(String reference, int mark) {
    for (OfType type : types) {
      run.meter().tick();
      if (reference.startsWith(type.prefix)) {
        return type;
      }
    }
    types.add(new OfType(reference.substring(0, mark)));
    return types.get(types.size() - 1);
  }

  private final class OfType {
    private final String prefix;
    private final String lowerCaseName;
    private final ClassCache<Boolean> fits = new ClassCache<>();

    /** The sources' own elements, which a search tries first. */
    private final Map<String, Object> near = new HashMap<>();

    /** What a walk of {@code reach} objects has met. */
    private final Map<String, Object> deep = new HashMap<>();

    private long reach;
    private long looked;

    OfType(String name) {
      prefix = name + '#';
      lowerCaseName = name.toLowerCase(Locale.ROOT);
      new Search(run, each -> note(each, near), Long.MAX_VALUE).inSources();
    }

    @Nullable Object find(String reference) {
      Object object = near.get(reference);
      object = object != null ? object : deep.get(reference);
      // Each walk goes four times as far, as the graph may be far larger than what is needed of it.
      while (object == null && looked >= reach) {
        // Only a whole walk tells a change that no second object has the id.
        reach = run.options().allowMutation() ? Long.MAX_VALUE : Math.max(Search.SHORT, 4 * reach);
        looked = 0;
        new Search(run, each -> note(each, deep), reach).fromSources();
        object = deep.get(reference);
      }
      return object;
    }

    /** Always false, so that the search goes on. */
    private boolean note(Object object, Map<String, Object> byReference) {
      looked++;
      Boolean known = fits.get(object.getClass());
      if (known == null) {
        TypeModel model = run.model(object);
        known = fits.put(object.getClass(), model.kind() == Kind.OBJECT && model.is(lowerCaseName));
      }
      String id = known ? References.idOf(run, object, run.model(object)) : null;
      Object other = id == null ? object : byReference.putIfAbsent(prefix.concat(id), object);
      if (other == null) {
        run.meter().keep(BYTES_PER_ID);
      } else if (other != object && run.options().allowMutation()) {
        byReference.put(prefix + id, SEVERAL);
      }
      return false;
    }
  }
}
