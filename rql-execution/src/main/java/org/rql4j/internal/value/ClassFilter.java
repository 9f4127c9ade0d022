package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;

/**
 * Sorts the host's values that arrive at one place by their class, before anything is evaluated for
 * them. Many conditions begin with {@code $ is T}, which most elements fail.
 */
public final class ClassFilter {
  /** What becomes of an element. */
  public enum Way {
    /** It fails the test, so visiting it is all there is to do. */
    REFUSED,
    AS_IS,
    /** It has to pass through {@link Run#enter}. */
    ENTER
  }

  /** A test that the class of an object decides. */
  public interface ClassTest {
    /** Notes that a value of this class was tested, and tells whether it passes. */
    boolean meet(Class<?> type);
  }

  private final Run run;
  private final @Nullable ClassTest test;
  private final ClassCache<Way> ways = new ClassCache<>();

  public ClassFilter(Run run, @Nullable ClassTest test) {
    this.run = run;
    this.test = test;
  }

  public ClassCache<Way> ways() {
    return ways;
  }

  public Way wayOf(@Nullable Object raw) {
    if (raw == null) {
      return Way.AS_IS;
    }
    Way known = ways.get(raw.getClass());
    return known != null ? known : learn(raw.getClass());
  }

  private Way learn(Class<?> type) {
    TypeModel model = run.models().of(type);
    if (model.admission() != TypeModel.Admission.AS_IS) {
      return ways.put(type, Way.ENTER);
    }
    boolean object = model.kind().isComposite();
    return ways.put(type, object && test != null && !test.meet(type) ? Way.REFUSED : Way.AS_IS);
  }
}
