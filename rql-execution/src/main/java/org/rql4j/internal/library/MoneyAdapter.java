package org.rql4j.internal.library;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Joda-Money is written as its text, such as {@code "EUR 4.50"}, and adds within one currency. */
final class MoneyAdapter extends ScalarAdapter<Object> {
  private final Class<?> type;
  private final LibraryMethod parse;
  private final LibraryMethod amount;
  private final LibraryMethod currency;

  private MoneyAdapter(Class<?> type) {
    super(Libraries.erased(type));
    this.type = type;
    parse = new LibraryMethod(type, "parse", String.class);
    amount = new LibraryMethod(type, "getAmount");
    currency = new LibraryMethod(type, "getCurrencyUnit");
  }

  static TypeAdapter<?> of(Class<?> type) {
    return new MoneyAdapter(type);
  }

  @Override
  public String text(Object money) {
    return money.toString();
  }

  @Override
  public Object parse(String text) {
    return parse.call(text);
  }

  @Override
  public String description() {
    return "an amount such as \"EUR 4.50\"";
  }

  @Override
  public void members(MemberTable<Object> members) {
    members.expose("amount", "currencyUnit").only("amount", "currencyUnit");
  }

  @Override
  public Object key(Object money) {
    return money;
  }

  @Override
  public @Nullable Boolean equal(Object money, Object other, Kernel kernel) {
    return kernel.coerce(other, type) instanceof Coerced.Converted<?> converted
        ? money.equals(converted.value())
        : null;
  }

  @Override
  protected int order(Object left, Object right) {
    Object own = currency.call(left);
    if (!own.equals(currency.call(right))) {
      throw new RqlException(
          Code.TYPE_MISMATCH,
          "amounts in " + own + " and " + currency.call(right) + " have no order",
          "filter or group by currencyUnit.code first");
    }
    return amount.<BigDecimal>call(left).compareTo(amount.call(right));
  }

  @Override
  public @Nullable Object calculate(Object left, Operator operator, Object right) {
    boolean adds = operator == Operator.ADD || operator == Operator.SUBTRACT;
    if (adds && type.isInstance(left) && type.isInstance(right)) {
      if (!currency.call(left).equals(currency.call(right))) {
        throw new IllegalArgumentException("the currencies differ");
      }
      return new LibraryMethod(type, operator == Operator.ADD ? "plus" : "minus", BigDecimal.class)
          .call(left, amount.call(right));
    } else if (operator == Operator.MULTIPLY && left instanceof Number) {
      return calculate(right, operator, left);
    } else if (adds || operator == Operator.REMAINDER || !Numbers.isNumber(right)) {
      return null;
    }
    String method =
        operator == Operator.DIVIDE
            ? "dividedBy"
            : LibraryMethod.exists(
                    type, "multiplyRetainScale", BigDecimal.class, RoundingMode.class)
                ? "multiplyRetainScale"
                : "multipliedBy";
    return new LibraryMethod(type, method, BigDecimal.class, RoundingMode.class)
        .callWith(
            left,
            NumberArithmetic.requireBounded(Numbers.toDecimal((Number) right)),
            RoundingMode.HALF_EVEN);
  }
}
