package org.rql4j.internal.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Severity;
import org.rql4j.result.Span;

/** The warnings of one statement, in the order in which they arose. */
public final class Warnings {
  private static final int MAX_WARNINGS = 50;

  private final List<Diagnostic> all = new ArrayList<>();
  private @Nullable Set<String> subjects;

  /**
   * Whether this is the first time that the statement has this code to report about the subject.
   */
  public boolean isFirst(Code code, String subject) {
    if (subjects == null) {
      subjects = new HashSet<>();
    }
    return !isFull() && subjects.add(code.text() + ' ' + subject);
  }

  public void add(Code code, String message, @Nullable String hint, @Nullable Span at) {
    var warning = new Diagnostic(Severity.WARNING, code, message, hint, at);
    // A subquery that runs for each item would repeat itself.
    if (!isFull() && !all.contains(warning)) {
      all.add(warning);
    }
  }

  public boolean isFull() {
    return all.size() >= MAX_WARNINGS;
  }

  public List<Diagnostic> all() {
    return all;
  }
}
