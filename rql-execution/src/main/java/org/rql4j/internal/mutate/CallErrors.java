package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.coerce.Writability;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.hint.KnownTypes;
import org.rql4j.internal.hint.NameChecks;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.module.Source;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** The errors of a {@code call} that has no method to run, each with the way to one. */
final class CallErrors {
  private final Run run;
  private final Stage.Invoke stage;
  private final String name;

  CallErrors(Run run, Stage.Invoke stage) {
    this.run = run;
    this.stage = stage;
    this.name = Unparser.name(stage.method());
  }

  RqlException noSource(Expr receiver, RqlException unknown) {
    Diagnostic error = unknown.diagnostic();
    String hint =
        "for a member of each item: `… | get "
            + MessageText.expression(receiver)
            + " | call "
            + name
            + "(…)`";
    return new RqlException(
        error.withHint(error.hint() == null ? hint : hint + "; " + error.hint()));
  }

  RqlException badReceiver(Expr receiver, @Nullable Object value) {
    String text = MessageText.expression(receiver);
    Kind kind = run.kind(value);
    return run.failure(
        Code.INVALID_PLAN,
        "the receiver of call must be one object, but `"
            + text
            + "` is "
            + MessageText.value(run, value),
        kind.isCollection()
            ? "to call each of them: `"
                + text
                + (kind == Kind.MAP ? " | get value" : "")
                + " | call "
                + name
                + "(…)`"
            : null,
        receiver);
  }

  RqlException noObject(Object item) {
    var hint = new StringJoiner("; ");
    if (item instanceof MapEntry) {
      hint.add("for the values of entries: `… | get value | call " + name + "(…)`");
    }
    List<String> sources = sourcesWithMethod();
    for (String source : sources.isEmpty() ? List.of("source") : sources) {
      hint.add("to pass each item to one object: " + qualified(source));
    }
    return run.failure(
        Code.INVALID_PLAN,
        "call runs a method of each item, but "
            + MessageText.value(run, item)
            + " is not an object",
        hint.toString(),
        stage);
  }

  RqlException noMethod(TypeModel model, List<Targets.Target> targets) {
    List<TypeModel> types =
        targets.stream().map(target -> run.model(target.item())).distinct().toList();
    List<TypeModel> having = types.stream().filter(this::hasMethod).toList();
    List<HostMethod> callable = model.members().methods();
    var hint = new StringJoiner("; ");
    String close =
        Suggestions.didYouMean(
            stage.method(), callable.stream().map(HostMethod::name).distinct().toList());
    if (close != null) {
      hint.add(close);
    }
    Member member =
        stage.method().startsWith("set") ? model.members().find(stage.method().substring(3)) : null;
    if (member != null && Writability.of(run.host(), model, member) == Writability.WRITABLE) {
      hint.add("write `set " + Unparser.name(member.name()) + " = …`");
    }
    hint.add(
        callable.isEmpty()
            ? model.name() + " has no callable method"
            : "callable on "
                + model.name()
                + ": "
                + MessageText.names(
                    callable.stream()
                        .map(method -> method.signature(run.models().names()))
                        .toList()));
    if (!having.isEmpty()) {
      hint.add(
          name
              + " is a method of "
              + NameChecks.namesOf(having)
              + ": keep those with `where $ is "
              + having.get(0).name()
              + "`");
    }
    for (String source : sourcesWithMethod()) {
      hint.add(
          source
              + " has it: `"
              + source
              + " | call "
              + name
              + "(…)`, or for each item "
              + qualified(source));
    }
    boolean exists =
        Arrays.stream(model.type().getMethods())
            .anyMatch(method -> method.getName().equalsIgnoreCase(stage.method()));
    return exists
        ? run.failure(
            Code.PERMISSION_DENIED,
            "the host does not allow calling " + model.name() + "." + name,
            hint.toString(),
            stage)
        : run.failure(
            Code.UNKNOWN_FUNCTION,
            model.name() + " has no method '" + stage.method() + "'",
            hint.toString(),
            stage);
  }

  private String qualified(String source) {
    return "`… | call " + source + "." + name + "(… $ …)`";
  }

  private boolean hasMethod(TypeModel model) {
    return !Overloads.named(model, stage.method()).isEmpty();
  }

  /**
   * Judged by declared or remembered types, as a hint may read no source that the query does not
   * name.
   */
  private List<String> sourcesWithMethod() {
    var names = new ArrayList<String>();
    for (Source source : run.host().sources().values()) {
      Class<?> declared = source.many() ? null : source.type();
      Class<?> type =
          declared != null ? declared : run.host().identities().typeOfSource(source.name());
      TypeModel model = type == null ? null : KnownTypes.describable(run, type);
      if (model != null && hasMethod(model)) {
        names.add(source.name());
      }
    }
    return names;
  }
}
