package org.rql4j.internal.expr;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Expr;

/** {@code value in collection}. */
public final class Membership extends Condition {
  private final Node value;
  private final Node collection;
  private final EnumMemo enums = new EnumMemo();

  /** The elements of a constant list, if all are strings or all whole numbers. */
  private final Set<Object> elements = new HashSet<>();

  private @Nullable Class<?> elementType;

  Membership(Run run, Expr expr, Node value, Node collection) {
    super(run, expr);
    this.value = value;
    this.collection = collection;
    if (collection instanceof Constant constant && constant.value() instanceof ValueList list) {
      index(list);
    }
  }

  private void index(ValueList list) {
    Class<?> type = !list.isEmpty() && list.get(0) instanceof String ? String.class : Long.class;
    for (Object element : list) {
      if (!type.isInstance(element)) {
        return;
      }
      elements.add(element);
    }
    elementType = type;
  }

  public Node value() {
    return value;
  }

  @Override
  public int test(@Nullable Object item) {
    return testValue(value.eval(item), item);
  }

  /** The test, once the left side has been evaluated. */
  public int testValue(@Nullable Object sought, @Nullable Object item) {
    if (sought instanceof String && elementType == String.class) {
      return Truth.of(elements.contains(sought));
    } else if (sought != null && elementType == Long.class && Numbers.isLong(sought)) {
      return Truth.of(elements.contains(((Number) sought).longValue()));
    } else if (sought instanceof Enum<?> entry && collection instanceof Constant constant) {
      int known = enums.get(entry);
      return known != EnumMemo.UNSEEN ? known : enums.put(entry, byRule(entry, constant.value()));
    }
    return byRule(sought, collection.eval(item));
  }

  private int byRule(@Nullable Object sought, @Nullable Object holder) {
    met(sought, holder);
    return Equality.contains(run, holder, sought);
  }
}
