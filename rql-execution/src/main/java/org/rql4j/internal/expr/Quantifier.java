package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Truth;

/** {@code any}, {@code all}, {@code count} and {@code first}. */
public final class Quantifier extends CollectionMethod {
  /** Which of the four. */
  public enum Question {
    ANY,
    ALL,
    COUNT,
    FIRST
  }

  private final Question question;
  private final @Nullable Node predicate;
  private long count;
  private @Nullable Object first;

  Quantifier(
      Run run, Expr expr, Node receiver, Scope scope, Question question, @Nullable Node predicate) {
    super(run, expr, receiver, scope, question == Question.ALL ? null : predicate);
    this.question = question;
    this.predicate = predicate;
  }

  public Question question() {
    return question;
  }

  @Override
  public @Nullable Node argument() {
    return predicate;
  }

  @Override
  @Nullable Object over(Object collection) {
    if (question == Question.COUNT && predicate == null) {
      return Lists.size(run, collection);
    }
    count = 0;
    boolean reachedEnd = walk(collection);
    if (question == Question.ANY || question == Question.ALL) {
      return reachedEnd == (question == Question.ALL);
    } else if (question == Question.COUNT) {
      return count;
    }
    return reachedEnd ? Missing.VALUE : first;
  }

  @Override
  boolean take(@Nullable Object element) {
    boolean holds = predicate == null || predicate.test(element) == Truth.TRUE;
    if (question == Question.ALL) {
      return holds;
    } else if (question == Question.COUNT) {
      count += holds ? 1 : 0;
      return true;
    } else if (holds && question == Question.FIRST) {
      first = element;
    }
    return !holds;
  }
}
