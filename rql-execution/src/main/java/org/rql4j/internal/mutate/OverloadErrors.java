package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Parameter;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** Why each overload did not take a call's arguments, and which came nearest. */
final class OverloadErrors {
  private static final Comparator<Miss> NEARNESS =
      Comparator.comparing(Miss::probed)
          .thenComparingInt(Miss::matched)
          .thenComparingInt(Miss::depth);

  private final List<Miss> all = new ArrayList<>(0);
  private @Nullable Diagnostic denial;

  private record Miss(String signature, String fault, boolean probed, int matched, int depth) {}

  /**
   * @param probed whether it failed only when its values were built
   * @param matched how many arguments were converted, or named a parameter
   * @param depth how far inside an argument the fault lies
   */
  void add(String signature, String fault, boolean probed, int matched, int depth) {
    all.add(new Miss(signature, fault, probed, matched, depth));
  }

  /** A denial lets the search go on; any other error ends the statement. */
  void addDenial(RqlException error) {
    if (error.diagnostic().code() != Code.PERMISSION_DENIED) {
      throw error;
    }
    denial = denial != null ? denial : error.diagnostic();
  }

  PlanningError error(List<HostMethod> methods, List<String> signatures, int given) {
    String hint = "it takes " + String.join(" or ", signatures);
    if (denial != null) {
      return new PlanningError(Code.PERMISSION_DENIED, denial.message(), hint);
    } else if (all.isEmpty()) {
      return new PlanningError(
          Code.COERCION_FAILED,
          "it expects " + counts(methods) + " argument(s), got " + given,
          hint);
    }
    Miss best = Collections.max(all, NEARNESS);
    List<Miss> tied = all.stream().filter(miss -> NEARNESS.compare(miss, best) == 0).toList();
    String each =
        tied.stream()
            .map(miss -> miss.signature + ": " + miss.fault)
            .collect(Collectors.joining("; "));
    return new PlanningError(
        Code.COERCION_FAILED, tied.size() > 1 ? "no overload fits: " + each : each, hint);
  }

  /** How many arguments a call has to give by position. */
  static int required(List<Parameter> parameters) {
    int count = parameters.size();
    while (count > 0 && parameters.get(count - 1).optional()) {
      count--;
    }
    return count;
  }

  /** Such as {@code 1 or 3 to 4}. */
  private static String counts(List<HostMethod> methods) {
    var accepted = new BitSet();
    methods.forEach(
        method -> accepted.set(required(method.parameters()), method.parameters().size() + 1));
    var text = new StringJoiner(" or ");
    for (int from = accepted.nextSetBit(0); from >= 0; ) {
      int to = accepted.nextClearBit(from) - 1;
      text.add(from == to ? Integer.toString(from) : from + " to " + to);
      from = accepted.nextSetBit(to + 1);
    }
    return text.toString();
  }

  /** The parameters that the key comes close to, as a whole or in one word of their name. */
  static List<String> closeParameters(String key, List<String> names) {
    List<String> close = Suggestions.rank(key, names);
    if (!close.isEmpty()) {
      return close;
    }
    return names.stream()
        .filter(name -> !Suggestions.rank(key, List.of(name.split("_|(?=\\p{Lu})", -1))).isEmpty())
        .toList();
  }

  static String noParameter(String key, List<String> close, List<String> names) {
    String suggestion = close.isEmpty() ? "" : " (" + Suggestions.didYouMean(close) + ")";
    String listed =
        names.isEmpty() ? "it has none" : "its parameters are " + String.join(", ", names);
    return "no parameter '" + key + "'" + suggestion + ", " + listed;
  }
}
