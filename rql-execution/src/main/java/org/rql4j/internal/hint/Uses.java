package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.plan.Operator;

/** The names, types and columns that one statement mentions. */
public final class Uses {
  final List<NameUse> names = new ArrayList<>();
  final List<TypeUse> types = new ArrayList<>();
  final List<TestUse> tests = new ArrayList<>();
  final List<KeyUse> keys = new ArrayList<>();

  /** Each part of each expression, if the statement is a change. */
  final List<Expr> expressions = new ArrayList<>(0);

  @Nullable Expr groupKey;
  final List<String> columns = new ArrayList<>();

  /** Whether one of the statement's sources shows nothing of the names that its items can have. */
  boolean hasBlindSource;

  public void noteBlindSource() {
    hasBlindSource = true;
  }

  public NameUse name(
      List<Segment> path, int position, boolean bare, boolean insideHas, @Nullable KeyUse asKey) {
    var use = new NameUse(path, position, bare, insideHas, asKey);
    names.add(use);
    return use;
  }

  public TypeUse type(String name, Expr test) {
    var use = new TypeUse(name, test);
    types.add(use);
    return use;
  }

  public TestUse test(Expr test, Operator operator, Expr left, Expr right) {
    var use = new TestUse(test, operator, left, right);
    tests.add(use);
    return use;
  }

  public void bound(Expr expr) {
    expressions.add(expr);
  }

  public KeyUse key(String key, Segment segment) {
    var use = new KeyUse(key, segment);
    keys.add(use);
    return use;
  }

  /** Notes the key of a {@code group-by} whose column is called {@code key}. */
  public void groupedBy(Expr key) {
    groupKey = key;
  }

  public void addColumns(List<String> more) {
    columns.addAll(more);
  }

  /** Whether any path has this name, in any case. */
  public boolean mentions(String name) {
    for (NameUse use : names) {
      if (use.name().equalsIgnoreCase(name)) {
        return true;
      }
    }
    return false;
  }

  /** How many names have been bound so far. */
  public int count() {
    return names.size();
  }

  /** Whether each name bound between two {@linkplain #count counts} has been found somewhere. */
  public boolean allFound(int from, int to) {
    for (int i = from; i < to; i++) {
      if (!names.get(i).found) {
        return false;
      }
    }
    return true;
  }

  /** Whether every name was found and every type matched, which leaves nothing to check. */
  public boolean allSucceeded() {
    for (TypeUse use : types) {
      if (!use.matched) {
        return false;
      }
    }
    return allFound(0, names.size());
  }
}
