package org.rql4j.internal.function;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Truth;

/** {@code len}, and the functions that make a changed copy of a list. */
final class ListFunctions {
  private ListFunctions() {}

  static Object apply(Run run, Builtin function, @Nullable Object[] arguments) {
    Object subject = arguments[0];
    if (function == Builtin.LEN) {
      return length(run, subject);
    } else if (subject == null || run.kind(subject) != Kind.LIST) {
      return Errors.TYPE_MISMATCH;
    }
    ValueList list = Lists.values(run, subject);
    if (function == Builtin.APPEND) {
      list.addAll(Arrays.asList(arguments).subList(1, arguments.length));
      return list;
    } else if (function == Builtin.WITHOUT) {
      list.removeIf(element -> Equality.equal(run, element, arguments[1]) == Truth.TRUE);
      return list;
    }
    int places = function == Builtin.INSERT ? list.size() + 1 : list.size();
    Long index = Numbers.position(arguments[1]);
    if (index == null || index >= places || index < -places) {
      return Errors.TYPE_MISMATCH;
    }
    int position = (int) (index < 0 ? places + index : index);
    if (function == Builtin.INSERT) {
      list.add(position, arguments[2]);
    } else {
      list.remove(position);
    }
    return list;
  }

  private static Object length(Run run, @Nullable Object value) {
    String text = Texts.of(run, value);
    if (text != null) {
      return text.length();
    }
    return value != null && run.kind(value).isCollection()
        ? (Object) Lists.size(run, value)
        : Missing.VALUE;
  }
}
