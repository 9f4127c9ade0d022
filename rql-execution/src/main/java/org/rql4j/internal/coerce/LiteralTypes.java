package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.ValueHooks;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.hint.KnownTypes;
import org.rql4j.internal.run.Articles;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeNames;

/** Decides which type an object literal builds, whether it may, and makes the empty instance. */
final class LiteralTypes {
  private static final ValueHooks NO_HOOKS = new ValueHooks() {};

  private final Coercion coercion;
  private final Run run;
  private final ValueHooks hooks;

  LiteralTypes(Coercion coercion) {
    this.coercion = coercion;
    this.run = coercion.run();
    this.hooks = requireNonNullElse(run.host().changes().valueHooks(), NO_HOOKS);
  }

  /** The subtype that {@code $type} names. No class is ever loaded by its name. */
  TypeModel subtype(TypeModel target, @Nullable Object written) {
    if (!(written instanceof String name)) {
      throw new ConversionException(
          "$type must be a type's name in quotes, not " + MessageText.value(run, written));
    }
    List<TypeModel> known = knownSubtypes(target);
    List<TypeModel> found = known.stream().filter(type -> isNamed(type, name::equals)).toList();
    if (found.isEmpty()) {
      found = known.stream().filter(type -> isNamed(type, name::equalsIgnoreCase)).toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    } else if (found.size() > 1) {
      List<String> fullNames = found.stream().map(type -> type.type().getName()).toList();
      throw new ConversionException(
          "$type '" + name + "' is ambiguous; write one of " + MessageText.names(fullNames));
    }
    Class<?> looked = ask("subtype lookup", () -> hooks.subtype(target.type(), name));
    if (looked != null && target.type().isAssignableFrom(looked)) {
      return run.models().of(looked);
    }
    throw new ConversionException(
        "$type '" + name + "' is not a known kind of " + target.name() + choices(name, known));
  }

  private static boolean isNamed(TypeModel model, Predicate<String> name) {
    Class<?> type = model.type();
    return Stream.of(model.name(), type.getSimpleName(), type.getName(), type.getCanonicalName())
        .filter(Objects::nonNull)
        .anyMatch(name);
  }

  private List<TypeModel> knownSubtypes(TypeModel target) {
    return new KnownTypes(run, List::of, 0)
        .all().stream()
            .filter(model -> target.type().isAssignableFrom(model.type()))
            .filter(model -> !Modifier.isAbstract(model.type().getModifiers()))
            .filter(model -> model.kind() != Kind.ENUM)
            .filter(model -> TypeNames.nearestNamed(model.type()) == model.type())
            .toList();
  }

  private static String choices(String name, List<TypeModel> known) {
    List<String> names = known.stream().map(TypeModel::name).distinct().sorted().toList();
    return names.isEmpty()
        ? ""
        : MessageText.suggestion(name, names) + "; $type can be " + MessageText.names(names);
  }

  /** Refuses a type that no literal may build here. */
  void requireBuildable(TypeModel model) {
    Class<?> type = model.type();
    LiteralKind kind = kindOf(model);
    if (kind == LiteralKind.ENGINE || run.models().rules().excludes(type)) {
      String advice = ask("advice", () -> hooks.adviceFor(type));
      throw new ConversionException(
          "a literal cannot build a "
              + model.name()
              + "; "
              + requireNonNullElse(
                  advice, "pass an existing one, as in ref(\"" + model.name() + "#id\")"));
    } else if (kind == LiteralKind.INSTANCED && coercion.outer() == null) {
      throw new ConversionException(
          Articles.before(model.name()) + " is made for another object, and here there is none");
    } else if (!model.has(Capability.CREATE) && hooks == NO_HOOKS) {
      requireConstructor(model);
    }
  }

  private LiteralKind kindOf(TypeModel model) {
    LiteralKind kind = ask("literal kind hook", () -> hooks.literalKind(model.type()));
    for (TypeAdapter<Object> adapter : model.adapters()) {
      kind = kind != null ? kind : adapter.literalKind();
    }
    if (kind == null) {
      boolean managed = model.has(Capability.ID) || model.has(Capability.LIVENESS);
      kind = managed || model.isOpaque() ? LiteralKind.ENGINE : LiteralKind.VALUE;
    }
    Boolean allowed = ask("construction hook", () -> hooks.mayConstruct(model.type()));
    if (allowed == null || (allowed && kind != LiteralKind.ENGINE)) {
      return kind;
    }
    return allowed ? LiteralKind.VALUE : LiteralKind.ENGINE;
  }

  private void requireConstructor(TypeModel model) {
    if (Modifier.isAbstract(model.type().getModifiers())) {
      throw new ConversionException(
          model.name()
              + " is abstract, so the literal needs a $type"
              + choices("", knownSubtypes(model)));
    } else if (!model.type().isRecord() && !Construction.isPlain(model.type())) {
      throw new ConversionException(
          model.name() + " has no constructor without parameters; pass an existing one");
    }
  }

  /** An instance with the type's defaults. */
  Object create(TypeModel model) {
    Class<?> type = model.type();
    Object made = ask("factory", () -> hooks.create(type, coercion.outer()));
    if (made == null) {
      made = run.adapters().ask(model, Capability.CREATE, type, coercion.outer());
    }
    if (made == null) {
      requireConstructor(model);
      try {
        made = Construction.plain(type);
      } catch (ReflectiveOperationException e) {
        throw coercion.threw("the constructor of " + model.name(), e);
      }
    }
    if (!type.isInstance(made)) {
      throw new ConversionException(
          "the factory made a " + run.typeName(made) + " for " + model.name());
    }
    return made;
  }

  private <T> @Nullable T ask(String hook, Supplier<@Nullable T> question) {
    try {
      return question.get();
    } catch (RuntimeException e) {
      throw coercion.threw("the host's " + hook, e);
    }
  }
}
