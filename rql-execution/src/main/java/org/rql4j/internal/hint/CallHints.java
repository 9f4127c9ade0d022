package org.rql4j.internal.hint;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.text.Unparser;
import org.rql4j.text.Suggestions;

/** Says what to write in place of a function or method that does not exist. */
public final class CallHints {
  private CallHints() {}

  /** The {@code qualifiedName} is the call's dotted name, if it can be read as one. */
  public static String forUnknown(
      Host host,
      Expr.Call call,
      @Nullable String qualifiedName,
      List<String> functions,
      List<String> methods) {
    String name = call.name();
    Expr on = call.on();
    String receiver = on == null ? "x" : Unparser.operand(on);
    String arguments = String.join(", ", call.args().stream().map(Unparser::of).toList());
    String habit = habit(call, receiver, arguments);
    if (habit != null) {
      return "write `" + habit + "`" + (habit.contains("-with ") ? ", which ignores case" : "");
    } else if (on == null
        && name.equals("count")
        && call.args().size() == 1
        && call.args().get(0) instanceof Expr.Path) {
      return "the size of a list is `"
          + arguments
          + ".count()`; to count items, use the stage `| count`";
    } else if (on == null && methods.contains(name)) {
      return name
          + " is a method of a list, as in `items."
          + name
          + "("
          + arguments
          + ")`"
          + "; count, sum, avg, min, max, median and percentile are also stages";
    } else if (on != null && functions.contains(name)) {
      return "write `"
          + name
          + "("
          + receiver
          + (arguments.isEmpty() ? "" : ", ")
          + arguments
          + ")`";
    }
    String prefix = on == null || receiver.equals("$") ? "" : receiver + ".";
    String property = propertyOf(name);
    if (property != null && call.args().isEmpty()) {
      return "a getter is read as a member: `" + prefix + property + "`";
    }
    var close = new LinkedHashSet<String>();
    if (on != null && qualifiedName != null) {
      close.addAll(Suggestions.rank(qualifiedName, host.functions().keySet()));
    }
    close.addAll(Suggestions.rank(name, on == null ? functions : methods));
    String member =
        call.args().isEmpty() ? "a member takes no brackets: `" + prefix + name + "`; " : "";
    String suggestion = Suggestions.didYouMean(close.stream().limit(3).toList());
    if (suggestion != null) {
      return member + suggestion;
    } else if (on != null && call.args().isEmpty()) {
      return member
          + "a list's methods are any all count first sum avg min max median percentile keys values"
          + calling(host);
    }
    return member
        + (on == null
            ? "functions: " + String.join(" ", functions)
            : "methods: " + String.join(" ", methods))
        + calling(host);
  }

  private static String calling(Host host) {
    return host.mutations() ? "; an object's own methods run with the call stage" : "";
  }

  /** What Java, SQL and LINQ call things that RQL has under another name. */
  private static @Nullable String habit(Expr.Call call, String x, String arguments) {
    String subject = arguments.isEmpty() ? x : arguments;
    return switch (call.name().toLowerCase(Locale.ROOT)) {
      case "size" -> (call.on() == null && !arguments.isEmpty() ? arguments : x) + ".count()";
      case "isempty", "empty" -> "len(" + x + ") == 0";
      case "isblank" -> "trim(" + x + ") == \"\"";
      case "ispresent" -> x + " is not null";
      case "equals" -> x + " == " + arguments;
      case "equalsignorecase" -> "lower(" + x + ") == lower(" + arguments + ")";
      case "startswith" -> x + " starts-with " + arguments;
      case "endswith" -> x + " ends-with " + arguments;
      case "includes", "containskey" -> x + " contains " + arguments;
      case "tolowercase", "tolower" -> "lower(" + x + ")";
      case "touppercase", "toupper" -> "upper(" + x + ")";
      case "tostring", "str", "string", "to_char", "valueof" -> "text(" + subject + ")";
      case "parseint",
          "parselong",
          "parsedouble",
          "parsefloat",
          "tonumber",
          "to_number",
          "int",
          "float",
          "double",
          "toint" ->
          "number(" + (arguments.isEmpty() ? x : arguments) + ")";
      case "today", "current_date", "curdate" ->
          "zoned(now(), \"UTC\").date`, with your zone for `UTC";
      case "now", "getdate", "current_timestamp", "currenttimemillis" ->
          call.name().equals("getDate") ? null : "now()";
      case "date", "timestamp", "datetime", "instant", "parse", "to_timestamp", "to_date" ->
          "time(" + subject + ")`, and for its day `time(" + subject + ").date";
      case "date_trunc" ->
          call.args().size() == 2
              ? "trunc("
                  + Unparser.of(call.args().get(1))
                  + ", "
                  + Unparser.of(call.args().get(0))
                  + ")"
              : null;
      case "datediff", "date_diff", "timestampdiff", "between", "until" ->
          "(end - start) / days(1)";
      case "ago" -> "now() - minutes(10)";
      case "duration", "interval", "dateadd", "date_add" ->
          "x + hours(1)`; there are also `millis`, `seconds`, `minutes` and `days";
      case "weeks" -> "days(7 * " + arguments + ")";
      case "year", "month", "day", "hour", "minute", "second", "dayofweek" ->
          subject + "." + call.name().toLowerCase(Locale.ROOT);
      case "isafter", "after" -> x + " > " + arguments;
      case "isbefore", "before" -> x + " < " + arguments;
      case "plusdays", "plushours", "plusminutes", "plusseconds", "plusmillis" ->
          x + " + " + call.name().substring(4).toLowerCase(Locale.ROOT) + "(" + arguments + ")";
      case "minusdays", "minushours", "minusminutes", "minusseconds", "minusmillis" ->
          x + " - " + call.name().substring(5).toLowerCase(Locale.ROOT) + "(" + arguments + ")";
      case "ofdays", "ofhours", "ofminutes", "ofseconds", "ofmillis" ->
          call.name().substring(2).toLowerCase(Locale.ROOT) + "(" + arguments + ")";
      case "todays", "tohours", "tominutes", "toseconds", "tomillis" ->
          x + " / " + call.name().substring(2).toLowerCase(Locale.ROOT) + "(1)";
      case "string_agg", "group_concat", "listagg" -> "join(items.name, \", \")";
      case "percentile_cont", "percentile_disc", "quantile" ->
          "| percentile x 95` or `items.percentile(x, 95)";
      case "getclass", "getsimplename" -> typeOf(call);
      case "get" -> arguments.isEmpty() ? x : x + "[" + arguments + "]";
      case "last", "getlast" -> x + "[-1]";
      case "keyset" -> x + ".keys()";
      case "orelse" -> "coalesce(" + x + ", " + arguments + ")";
      case "ifnull", "nvl" -> "coalesce(" + arguments + ")";
      case "concat" ->
          "\"\" + "
              + Stream.concat(Stream.ofNullable(call.on()), call.args().stream())
                  .map(Unparser::operand)
                  .collect(Collectors.joining(" + "));
      case "average" -> x + ".avg(" + (arguments.isEmpty() ? "$" : arguments) + ")";
      case "anymatch", "some", "exists" -> x + ".any(" + arguments + ")";
      case "allmatch", "every" -> x + ".all(" + arguments + ")";
      case "stream", "filter", "where", "find" ->
          x
              + ".any(condition)`, `.count(condition)`, `.first(condition)` or `get "
              + x
              + " | where condition";
      case "map", "select" ->
          x + "." + (arguments.matches("[a-zA-Z][\\w.]*") ? arguments : "member");
      default -> null;
    };
  }

  /** The {@code $type} of what {@code getClass().getSimpleName()} is called on. */
  private static String typeOf(Expr.Call call) {
    Expr on = call.on();
    if (on instanceof Expr.Call inner && inner.name().equals("getClass")) {
      return typeOf(inner);
    }
    return on == null || Unparser.of(on).equals("$") ? "$type" : Unparser.operand(on) + ".$type";
  }

  private static @Nullable String propertyOf(String name) {
    int prefix = name.startsWith("get") ? 3 : name.startsWith("is") ? 2 : 0;
    return prefix > 0 && name.length() > prefix && Character.isUpperCase(name.charAt(prefix))
        ? Character.toLowerCase(name.charAt(prefix)) + name.substring(prefix + 1)
        : null;
  }

  /** The usual mistake behind a wrong number of arguments, if this is one. */
  public static @Nullable String forArity(Expr.Call call) {
    String name = call.name().toLowerCase(Locale.ROOT);
    if (name.equals("trunc")) {
      return "round a time down with `trunc(at, \"hour\")`, and a number with `floor(x)`";
    } else if (name.equals("percentile")) {
      return "name what to take from each element, and the rank: `items.percentile(latency, 95)`";
    } else if (!List.of("sum", "avg", "min", "max", "median").contains(name)) {
      return null;
    }
    return call.on() == null
        ? "over all items use the stage, `| " + name + " x`; over a list, `list." + name + "(x)`"
        : "name what to take from each element, or `" + name + "($)` for the elements themselves";
  }
}
