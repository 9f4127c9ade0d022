package org.rql4j.internal.hint;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Severity;

/** The checks at the end of a statement, for names and types that never found anything. */
public final class NameChecks {
  private final Run run;
  private final Uses uses;
  private final KnownTypes known;

  public NameChecks(Run run, Uses uses, KnownTypes known) {
    this.run = run;
    this.uses = uses;
    this.known = known;
  }

  /** Adds the warnings. */
  public void warn() {
    for (NameUse use : uses.names) {
      if (!use.found && !run.warnings().isFull() && isSuspect(use)) {
        if (run.warnings().isFirst(Code.UNKNOWN_MEMBER, use.name().toLowerCase(Locale.ROOT))) {
          run.warn(Code.UNKNOWN_MEMBER, message(use), hint(use), use.segment());
        }
      }
    }
    for (TypeUse use : uses.types) {
      if (!use.matched
          && (use.testedNull || !use.tested.isEmpty())
          && run.warnings().isFirst(Code.NO_MATCH, use.name())) {
        run.warn(
            Code.NO_MATCH,
            "nothing that was tested has the type "
                + use.name()
                + "; it was "
                + (use.tested.isEmpty() ? "null" : namesOf(use.tested)),
            new TypeHints(run, known).forNoMatch(use),
            use.expr);
      }
    }
  }

  /** The error for a name that items were asked for in vain and that no known type has, if any. */
  public @Nullable Diagnostic misspelling(Set<Segment> exempt) {
    for (NameUse use : uses.names) {
      if (!use.found
          && use.wasTried()
          && !use.insideHas
          && !exempt.contains(use.segment())
          && (use.lacksOuter() || !isKnown(use.name()))) {
        return new Diagnostic(
            Severity.ERROR,
            Code.UNKNOWN_MEMBER,
            message(use),
            hint(use),
            run.spanOf(use.segment()));
      }
    }
    return null;
  }

  /** The hint for the name that made this path missing; null if it is no such path. */
  public @Nullable String hintFor(Expr value) {
    for (NameUse use : uses.names) {
      if (!use.found
          && use.wasTried()
          && value instanceof Expr.Path path
          && path.segments().contains(use.segment())) {
        return hint(use);
      }
    }
    return null;
  }

  private boolean isSuspect(NameUse use) {
    if (use.wasTried()) {
      return true;
    }
    for (NameUse other : uses.names) {
      if (other.readFromMap || (other.found && other.name().equalsIgnoreCase(use.name()))) {
        return false;
      }
    }
    return use.isBare()
        && !uses.hasBlindSource
        && !run.meter().isLate()
        && !isKnown(use.name())
        && !known.isBlind();
  }

  boolean isKnown(String name) {

    for (String column : uses.columns) {
      int end = name.length();
      if (column.regionMatches(true, 0, name, 0, end)
          && (column.length() == end || column.charAt(end) == '.' || column.charAt(end) == '[')) {
        return true;
      }
    }
    return List.of("key", "value", "count", "length", "items")
            .contains(name.toLowerCase(Locale.ROOT))
        || known.hasMember(name);
  }

  private String message(NameUse use) {
    String member = "no member '" + use.name() + "' on ";
    if (use.missedColumns != null) {
      return member + "the rows (columns: " + String.join(", ", use.missedColumns) + ")";
    }
    return member + (use.missedOn.isEmpty() ? "any known type" : namesOf(use.missedOn));
  }

  private @Nullable String hint(NameUse use) {
    if (run.meter().isLate()) {
      return null;
    }
    var hints = new MemberHints(run, known);
    if (use.missedColumns != null) {
      String path = use.name() + (use.after().isEmpty() ? "" : "." + use.after());
      return use.missedOnGroup
              && uses.groupKey != null
              && Unparser.of(uses.groupKey).equalsIgnoreCase(path)
          ? "after group-by, this column is called `key`"
          : hints.onRows(use.name(), use.missedColumns, use.missedOnGroup);
    } else if (use.missedIn != null) {
      return TextHints.forKey(run, use.name(), use.missedIn);
    }
    if (use.lacksOuter()) {
      return "inside a subquery a name means the inner item; for the item around it write `$outer."
          + Unparser.of(new Expr.Path(null, use.path()))
          + "`";
    }
    String habit = new ForeignNames(run, known).behind(use);
    return habit != null ? habit : hints.on(use.before(), use.name(), use.missedOn);
  }

  /** Up to three names, such as {@code Crate, Enemy, Player and 2 more}. */
  public static String namesOf(List<TypeModel> models) {
    List<String> names = models.stream().map(TypeModel::name).distinct().sorted().toList();
    String shown = String.join(", ", names.subList(0, Math.min(3, names.size())));
    return names.size() > 3 ? shown + " and " + (names.size() - 3) + " more" : shown;
  }
}
