package org.rql4j.internal.hint;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Enums;

/**
 * Recognises names that are no misspelt members, but come from Java or SQL or lack their quotes.
 */
final class ForeignNames {
  private static final List<String> SELVES = List.of("this", "self", "it", "item");

  private static final List<String> TIME_FIELDS =
      List.of(
          "year", "month", "day", "hour", "minute", "second", "dayofweek", "date", "epochmillis");
  private static final List<String> NOWS =
      List.of("now", "today", "current_date", "current_timestamp");

  private final Run run;
  private final KnownTypes known;

  ForeignNames(Run run, KnownTypes known) {
    this.run = run;
    this.known = known;
  }

  /** The hint, if a habit explains why the name found nothing. */
  @Nullable String behind(NameUse use) {
    String name = use.name().toLowerCase(Locale.ROOT);
    if (!use.missedOn.isEmpty()
        && use.missedOn.stream().allMatch(type -> type.kind() == Kind.ENUM)) {
      return onEnum(use, use.missedOn.get(0));
    } else if (TIME_FIELDS.contains(name)
        && !use.before().isEmpty()
        && !use.missedOn.isEmpty()
        && use.missedOn.stream().allMatch(type -> type.kind() == Kind.STRING)) {
      return "text is not a time; write `time(" + use.before() + ")." + use.name() + "`";
    } else if (use.missedOn.stream()
        .anyMatch(type -> type.type() == Duration.class || type.type() == CalendarDuration.class)) {
      return "to get a number, divide by a duration: `"
          + (use.before().isEmpty() ? "x" : use.before())
          + " / minutes(1)`";
    } else if (isSubtraction(use)) {
      return "a hyphen joins a name; to subtract, put spaces around it: `"
          + use.name().replace("-", " - ")
          + "`";
    } else if (use.isBare() && NOWS.contains(name) && !known.hasMember(name)) {
      return "write `now()`, or for a day `zoned(now(), \"Europe/Oslo\").date`";
    } else if (name.equals("size")
        && !use.before().isEmpty()
        && (!known.hasMember(name)
            || use.missedOn.stream().noneMatch(type -> type.kind().isComposite()))) {
      boolean text = use.missedOn.stream().anyMatch(type -> type.kind() == Kind.STRING);
      return text
          ? "the size of a text is `len(" + use.before() + ")`"
          : "the size of a list is `" + use.before() + ".count()`";
    } else if (!use.isBare() || known.hasMember(name)) {
      return null;
    } else if (name.equals("by")) {
      return "drop `by`; a stage takes its keys directly, as in `sort x desc`";
    }
    String next = use.next();
    if (next != null) {
      if (isEntry(use.missedOn, next) && isType(use.name())) {
        return quoted(next);
      }
      boolean alias = name.length() == 1 || SELVES.contains(name) || isType(use.name());
      boolean own = use.missedOn.stream().anyMatch(type -> type.members().find(next) != null);
      return alias && own ? "the item's members need no prefix: `" + use.after() + "`" : null;
    } else if (isEntry(use.missedOn, use.name())) {
      return quoted(use.name());
    }
    return isType(use.name())
        ? "text needs quotes, `"
            + Unparser.quote(use.name())
            + "`; a type is tested with `$ is "
            + use.name()
            + "`"
        : null;
  }

  private static boolean isSubtraction(NameUse use) {
    int hyphen = use.name().indexOf('-');
    return hyphen > 0
        && use.missedOn.stream()
            .anyMatch(type -> type.members().find(use.name().substring(0, hyphen)) != null);
  }

  private static String onEnum(NameUse use, TypeModel type) {
    boolean isEntry = type.type().isEnum() && Enums.hasName(type.type(), use.name());
    return isEntry
        ? quoted(use.name())
        : "an enum compares with quoted text as it is, so write just `"
            + (use.before().isEmpty() ? "$" : use.before())
            + "`";
  }

  private static String quoted(String entry) {
    return "put an enum's entry in quotes: `" + Unparser.quote(entry) + "`";
  }

  private boolean isType(String name) {
    return !run.meter().isLate()
        && known.all().stream().anyMatch(type -> type.name().equalsIgnoreCase(name));
  }

  /** Whether an enum member of these types has the entry. */
  private static boolean isEntry(List<TypeModel> owners, String name) {
    for (TypeModel owner : owners) {
      for (Member member : owner.members().all()) {
        Class<?> type = Generics.raw(member.type());
        if (type.isEnum() && Enums.hasName(type, name)) {
          return true;
        }
      }
    }
    return false;
  }
}
