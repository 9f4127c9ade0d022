package org.rql4j.internal.run;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Views;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Turns a host's value into what a query may see of it: unwrapped, alive and masked. */
public final class Intake {
  public static final ErrorValue SECRET = new ErrorValue(Code.PERMISSION_DENIED, "a masked secret");

  private static final int MAX_WRAPPERS = 32;
  private static final ErrorValue ENDLESS =
      new ErrorValue(Code.UNSUPPORTED, "wrapped more than " + MAX_WRAPPERS + " times");

  private Intake() {}

  /** A string as a query sees it. */
  public static Object text(Run run, String text) {
    return run.secrets().holdsSecret(text) ? SECRET : text;
  }

  /** The value, found inside so many wrappers, as a query sees it. */
  static @Nullable Object enter(Run run, @Nullable Object raw, int nesting) {
    if (raw == null) {
      return null;
    } else if (nesting > MAX_WRAPPERS) {
      return ENDLESS;
    } else if (isCommonBox(raw)) {
      return raw;
    } else if (raw instanceof String text) {
      return text(run, text);
    }
    TypeModel model = run.model(raw);
    return model.admission() == TypeModel.Admission.AS_IS ? raw : admit(run, raw, model, nesting);
  }

  /** Whether it is one of the values that are too common to look their class up for. */
  public static boolean isCommonBox(Object raw) {
    return raw instanceof Integer
        || raw instanceof Long
        || raw instanceof Double
        || raw instanceof Boolean;
  }

  private static @Nullable Object admit(Run run, Object raw, TypeModel model, int nesting) {
    return switch (model.admission()) {
      case AS_IS -> raw;
      case TEXT -> text(run, (String) raw);
      case CHARACTERS -> characters(run, raw);
      case BIG_NUMBER ->
          raw instanceof BigDecimal decimal
              ? new BigDecimal(decimal.unscaledValue(), decimal.scale())
              : new BigInteger(((BigInteger) raw).toByteArray());
      case ENTRY -> entry(run, null, (Map.Entry<?, ?>) raw, null, nesting + 1);
      case SECRET -> SECRET;
      case HOLDER -> enter(run, model.contentReader().apply(raw), nesting + 1);
      case ADAPTED -> adapted(run, raw, model, nesting + 1);
    };
  }

  /** As {@link #entry}, for a query that writes nothing. */
  public static MapEntry entryOf(Run run, Object map, Map.Entry<?, ?> entry) {
    return entry(run, map, entry, null, 0);
  }

  /** A map's entry as a query sees it. */
  public static MapEntry entry(
      Run run, Object map, Map.Entry<?, ?> entry, MapEntry.@Nullable Origin origin) {
    return entry(run, map, entry, origin, 0);
  }

  private static MapEntry entry(
      Run run,
      @Nullable Object map,
      Map.Entry<?, ?> entry,
      MapEntry.@Nullable Origin origin,
      int nesting) {
    Object hostKey = entry.getKey();
    Object key = enter(run, hostKey, nesting);
    Object value = enter(run, entry.getValue(), nesting);
    return new MapEntry(key, Masking.underKey(run, map, key, value), hostKey, origin);
  }

  private static @Nullable Object adapted(Run run, Object raw, TypeModel model, int nesting) {
    AdapterCalls adapters = run.adapters();
    if (adapters.ask(model, Capability.LOAD_STATE, raw) != null) {
      return Errors.NOT_LOADED;
    }
    Object target = adapters.ask(model, Capability.PROXY, raw);
    if (target != null && target != raw) {
      Object entered = enter(run, target, nesting);
      if (entered != null && run.kind(entered) == Kind.OBJECT) {
        run.host().identities().rememberProxy(entered, raw);
      }
      return entered;
    }
    WrapperAdapter<Object> wrapper = model.wrapper();
    if (wrapper != null) {
      try {
        Object content = wrapper.content(raw);
        Container view =
            wrapper instanceof ContainerAdapter<Object> adapter
                ? Views.of(raw, adapter, content)
                : null;
        return view != null ? view : enter(run, content, nesting);
      } catch (RuntimeException e) {
        throw adapters.failure(wrapper, "content", e);
      }
    }
    if (model.kind() == Kind.SCALAR) {
      return run.secrets().holdsSecret(adapters.text(model, raw)) ? SECRET : raw;
    }
    boolean destroyed =
        model.kind() == Kind.OBJECT
            && adapters.ask(model, Capability.LIVENESS, raw) instanceof Boolean alive
            && !alive;
    return destroyed ? null : raw;
  }

  private static Object characters(Run run, Object raw) {
    if (!(raw instanceof CharSequence sequence)) {
      return String.valueOf((char) raw);
    }
    try {
      int length = sequence.length();
      run.meter().buildText(length);
      // Copying by position leaves an application class's toString alone.
      return text(run, new StringBuilder(length).append(sequence, 0, length).toString());
    } catch (IndexOutOfBoundsException changed) {
      return new ErrorValue(Code.GETTER_THREW, "the text changed while it was read");
    }
  }
}
