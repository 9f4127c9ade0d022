package org.rql4j.internal.expr;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Lists;
import org.rql4j.result.ErrorValue;

/** One segment of a path. */
public abstract class Step {
  private static final int MAX_NESTING = 32;

  protected final Run run;

  /** The step before this one in its path, if that is a name. */
  @Nullable MemberStep previous;

  private int nesting;

  Step(Run run) {
    this.run = run;
  }

  /** What the step leads to from a value. It may be any {@link Missing}, not yet settled. */
  public abstract @Nullable Object apply(@Nullable Object value);

  /** Whether a map that the step is applied to is declared to have strings for keys. */
  final boolean hasTextKeys() {
    return previous != null && previous.givesTexts();
  }

  /** What null, missing or an error leads to. */
  static Object fromNothing(@Nullable Object value) {
    return value instanceof ErrorValue ? value : Missing.VALUE;
  }

  /** The step applied to each element: what is missing is dropped, and lists are spliced in. */
  final ValueList forEachOf(Object list) {
    var results = new ValueList();
    for (Iterator<@Nullable Object> elements = Lists.iterator(run, list); elements.hasNext(); ) {
      run.meter().visit();
      Object result = Missing.settle(applyNested(elements.next()));
      if (result != null && run.kind(result) == Kind.LIST) {
        results.addAll(Lists.values(run, result));
      } else if (result != Missing.VALUE) {
        run.meter().build(32);
        results.add(result);
      }
    }
    return results;
  }

  /** A list may hold itself. */
  private @Nullable Object applyNested(@Nullable Object element) {
    if (nesting >= MAX_NESTING) {
      return Missing.VALUE;
    }
    nesting++;
    Object result = apply(element);
    nesting--;
    return result;
  }
}
