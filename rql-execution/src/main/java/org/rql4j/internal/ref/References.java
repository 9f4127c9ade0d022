package org.rql4j.internal.ref;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.AccessRoute;
import org.rql4j.internal.run.Identities.Sighting;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.Texts;

/** Gives objects their {@code $ref}. */
public final class References {
  private static final int MAX_NAME = 100;

  private References() {}

  /** {@code Type#id}, or {@code Type@n} for an object without an id. */
  public static String of(Run run, Object object) {
    TypeModel model = run.model(object);
    String id = idOf(run, object, model);
    return id != null ? model.name() + '#' + id : withHandle(run, object, model);
  }

  /** As {@link #of}, for a reference that the caller will see and may pass to {@code ref}. */
  public static String show(Run run, Object object) {
    TypeModel model = run.model(object);
    String id = idOf(run, object, model);
    String reference = id != null ? model.name() + '#' + id : withHandle(run, object, model);
    // A handle finds its object anyway. Only a change asks whether the host still holds that.
    if (id != null || run.host().mutations()) {
      remember(run, reference, object, run.cursor().trail(), run.cursor().detourTo(object));
    }
    return reference;
  }

  /** Notes where the object was met. Without a trail or detour, what is known of it stays. */
  static void remember(
      Run run,
      String reference,
      Object object,
      @Nullable Trail trail,
      @Nullable AccessRoute detour) {
    Sighting known = sightingOf(run, reference, object);
    if (known == null || trail != null || detour != null) {
      Reference<Object> weak = known == null ? new WeakReference<>(object) : known.object();
      Trail way = trail == null && known != null ? known.trail() : trail;
      run.host()
          .identities()
          .remember(reference, new Sighting(weak, way, detour, nameOf(run, object)));
    }
  }

  static @Nullable Sighting sightingOf(Run run, String reference, Object object) {
    for (Sighting each : run.host().identities().sightings(reference)) {
      if (each.object().get() == object) {
        return each;
      }
    }
    return null;
  }

  /** The name that a result shows beside the reference, unless it is too long to keep. */
  static @Nullable String nameOf(Run run, Object object) {
    Member display = run.model(object).members().display();
    String name = display == null ? null : Texts.printed(run, Reads.quietly(run, display, object));
    return name == null || name.length() > MAX_NAME ? null : name;
  }

  /** Whether objects of the type have an id, and not just a handle. */
  public static boolean hasId(TypeModel model) {
    return model.members().identity() != null || model.has(Capability.ID);
  }

  static String withHandle(Run run, Object object, TypeModel model) {
    run.meter().build(160);
    return model.name() + '@' + run.handleOf(object);
  }

  static @Nullable String idOf(Run run, Object object, TypeModel model) {
    Object id = run.enter(run.adapters().ask(model, Capability.ID, object));
    Member member = model.members().identity();
    if (id == null && member != null) {
      id = Reads.quietly(run, member, object);
    }
    // A typed id such as OrderId(long value) goes by its one component.
    if (id != null
        && run.kind(id) == Kind.STRUCT
        && run.model(id).members().implicit().size() == 1) {
      id = Reads.quietly(run, run.model(id).members().implicit().get(0), id);
    }
    String text = Texts.printed(run, id);
    return text == null || text.isEmpty() ? null : text;
  }
}
