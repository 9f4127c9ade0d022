package org.rql4j.internal.expr;

import java.util.AbstractCollection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.EqualityIndex;
import org.rql4j.internal.value.ListAccess;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.ErrorValue;

/**
 * Whether a list holds a value, at one place in a query. As a shortcut it takes the list, and looks
 * in it for a literal text.
 */
final class Containment extends Shortcut {
  private static final int LONGEST_SCAN = 32;
  private static final int SCANS_BEFORE_INDEX = 3;

  /** Each index is charged until the statement ends. */
  private static final int MAX_INDEXES = 16;

  private static final Class<?> SHORT_SET = Set.of(0).getClass();
  private static final Class<?> LONG_SET = Set.of().getClass();

  private final Run run;
  private final @Nullable Navigation path;
  private final @Nullable String literal;
  private @Nullable Object lastList;
  private int scans;
  private int indexes;
  private @Nullable EqualityIndex index;

  Containment(Run run, Node list, Node sought) {
    this.run = run;
    path = list instanceof Navigation navigation ? navigation : null;
    // A secret in the list is masked, and so equals nothing.
    literal =
        sought instanceof Constant constant
                && constant.value() instanceof String text
                && !run.secrets().holdsSecret(text)
            ? text
            : null;
  }

  @Override
  public int test(@Nullable Object list) {
    return literal == null || list == null ? NO_ANSWER : amongTexts(list, literal);
  }

  /** A text can equal an enum or a date, so only a list of strings may be asked itself. */
  private int amongTexts(Object list, String text) {
    if (path == null || !path.givesTexts()) {
      return NO_ANSWER;
    }
    Class<?> type = list.getClass();
    try {
      if (type == HashSet.class || type == LinkedHashSet.class) {
        return Truth.of(((HashSet<?>) list).contains(text));
      }
      boolean asksItself =
          type == SHORT_SET
              || type == LONG_SET
              || (list instanceof AbstractCollection<?> all
                  && ListAccess.positional(type) != null
                  && all.size() <= LONGEST_SCAN);
      return asksItself ? Truth.of(((AbstractCollection<?>) list).contains(text)) : NO_ANSWER;
    } catch (RuntimeException changedMeanwhile) {
      return NO_ANSWER;
    }
  }

  /** As {@link Equality#contains}. A long list that is met again and again is indexed. */
  int contains(@Nullable Object list, @Nullable Object sought) {
    int truth =
        list != null && sought instanceof String text && !run.secrets().holdsSecret(text)
            ? amongTexts(list, text)
            : NO_ANSWER;
    if (truth != NO_ANSWER) {
      return truth;
    }
    if (list != lastList) {
      lastList = list;
      scans = 0;
      index = null;
    } else if (list != null
        && index == null
        && ++scans == SCANS_BEFORE_INDEX
        && indexes < MAX_INDEXES
        && run.kind(list) == Kind.LIST
        && Lists.knownSize(run, list) > LONGEST_SCAN) {
      index = indexOf(list);
    }
    Object value = Row.unwrap(sought);
    return index == null || value instanceof Missing || value instanceof ErrorValue
        ? Equality.contains(run, list, sought)
        : Truth.of(index.find(value, 1) > 0);
  }

  private EqualityIndex indexOf(Object list) {
    indexes++;
    var made = new EqualityIndex(run);
    for (Iterator<@Nullable Object> elements = Lists.iterator(run, list); elements.hasNext(); ) {
      run.meter().tick();
      made.add(Row.unwrap(elements.next()));
    }
    return made;
  }
}
