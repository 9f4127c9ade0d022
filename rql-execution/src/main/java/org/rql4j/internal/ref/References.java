package org.rql4j.internal.ref;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Identities;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.Texts;

/** Gives objects their {@code $ref}. */
public final class References {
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
    if (id == null) {
      return withHandle(run, object, model);
    }
    String reference = model.name() + '#' + id;
    Identities identities = run.host().identities();
    Trail trail = run.cursor().trail();
    boolean detour = run.cursor().mayBeOffTrail(object);
    Identities.Sighting known = identities.sighting(reference);
    if (known == null || known.object().get() != object) {
      identities.remember(
          reference, new Identities.Sighting(new WeakReference<>(object), trail, detour));
    } else if (trail != null || detour) {
      identities.remember(
          reference,
          new Identities.Sighting(known.object(), trail != null ? trail : known.trail(), detour));
    }
    return reference;
  }

  /** Whether objects of the type have an id, and not just a handle. */
  public static boolean hasId(TypeModel model) {
    return model.members().identity() != null || model.has(Capability.ID);
  }

  private static String withHandle(Run run, Object object, TypeModel model) {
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
