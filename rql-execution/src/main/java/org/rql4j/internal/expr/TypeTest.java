package org.rql4j.internal.expr;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.TypeUse;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.ErrorValue;

/** {@code x is Type}. */
public final class TypeTest extends Condition implements ClassFilter.ClassTest {
  private final Node subject;
  private final String lowerCaseName;
  private final TypeUse typeUse;
  private final ClassCache<Boolean> answers = new ClassCache<>();

  TypeTest(Run run, Expr expr, Node subject, TypeUse typeUse) {
    super(run, expr);
    this.subject = subject;
    this.typeUse = typeUse;
    this.lowerCaseName = typeUse.name().toLowerCase(Locale.ROOT);
  }

  /** The test of the item's type that has to hold before anything else of a condition is tried. */
  public static @Nullable TypeTest leading(@Nullable Node condition) {
    Node first = condition instanceof Junction all && all.isAnd() ? all.operands()[0] : condition;
    return first instanceof TypeTest test && test.subject instanceof CurrentItem ? test : null;
  }

  public Node subject() {
    return subject;
  }

  public String lowerCaseName() {
    return lowerCaseName;
  }

  public ClassCache<Boolean> answers() {
    return answers;
  }

  @Override
  public int test(@Nullable Object item) {
    return testValue(subject.eval(item));
  }

  /** The test, once the subject has been evaluated. */
  public int testValue(@Nullable Object value) {
    Boolean known = value == null ? null : answers.get(value.getClass());
    return known != null ? Truth.of(known) : judge(value);
  }

  private int judge(@Nullable Object value) {
    Object inner = Row.unwrap(value);
    if (inner instanceof MapEntry entry) {
      return testValue(entry.value());
    } else if (inner instanceof Container view) {
      // It is a map or a list, and also what the host made it as.
      if (run.model(view).is(lowerCaseName)) {
        typeUse.tested(run.model(view), true);
        return Truth.TRUE;
      }
      return testValue(view.instance());
    } else if (inner != value) {
      return testValue(inner);
    } else if (value instanceof Missing || value instanceof ErrorValue) {
      return Truth.UNKNOWN;
    } else if (value == null) {
      typeUse.testedNull();
      return Truth.FALSE;
    }
    return Truth.of(meet(value.getClass()));
  }

  @Override
  public boolean meet(Class<?> type) {
    Boolean known = answers.get(type);
    if (known != null) {
      return known;
    }
    TypeModel model = run.models().of(type);
    boolean matches = model.is(lowerCaseName);
    typeUse.tested(model, matches);
    return answers.put(type, matches);
  }
}
