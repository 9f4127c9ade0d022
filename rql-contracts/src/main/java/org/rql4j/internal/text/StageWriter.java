package org.rql4j.internal.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Stage;

/** Writes a stage as query text. */
final class StageWriter implements Stage.Parts {
  private final StringBuilder out;
  private final ExprWriter exprs;

  /** What comes before the next element of a list. */
  private String separator = " ";

  private StageWriter(StringBuilder out) {
    this.out = out;
    this.exprs = new ExprWriter(out);
  }

  static void write(StringBuilder out, Stage stage) {
    out.append(stage.op());
    stage.writeTo(new StageWriter(out));
  }

  @Override
  public void keyword(String text) {
    out.append(' ').append(text);
    separator = text.length() > 1 && text.endsWith("=") ? "" : " ";
  }

  @Override
  public void name(String property, String name) {
    next().append(Unparser.name(name));
  }

  @Override
  public void number(String property, long number) {
    next().append(number);
  }

  @Override
  public void flag(String property, boolean value, String text) {
    out.append(' ').append(text);
  }

  @Override
  public void expression(String property, Expr expr) {
    next();
    exprs.expression(expr);
  }

  @Override
  public void operand(String property, Expr expr) {
    next();
    exprs.operand(expr);
  }

  @Override
  public void operands(String property, List<Expr> operands) {
    operands.forEach(operand -> operand(property, operand));
  }

  @Override
  public void fields(List<Field> fields, boolean aliased) {
    for (Field field : fields) {
      String name = field.name();
      // No alias starts with $ or holds a backtick, so such a name is the field's own source text.
      if (!aliased
          && (name.startsWith("$")
              || name.contains("`")
              || name.equals(Unparser.operand(field.expr())))) {
        next().append(name);
      } else {
        next().append(Unparser.name(name)).append('=');
        exprs.operand(field.expr());
      }
    }
  }

  @Override
  public void options(List<Field> options) {
    fields(options, true);
  }

  @Override
  public void sortKeys(List<Stage.SortKey> keys) {
    for (Stage.SortKey key : keys) {
      next();
      exprs.operand(key.expr());
      out.append(key.descending() ? " desc" : "");
    }
  }

  @Override
  public void assignments(List<Stage.Assignment> assignments) {
    for (Stage.Assignment assignment : assignments) {
      next();
      exprs.operand(assignment.target());
      out.append(" = ");
      exprs.expression(assignment.value());
    }
  }

  @Override
  public void call(@Nullable Expr receiver, String method, List<Expr> args) {
    next();
    exprs.methodCall(receiver, method, args);
  }

  private StringBuilder next() {
    out.append(separator);
    separator = ", ";
    return out;
  }
}
