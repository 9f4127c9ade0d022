package org.rql4j.internal.plan;

import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One stage of a plan's pipeline. */
public sealed interface Stage {
  /** The {@link #op()} of each built-in stage. */
  List<String> CORE_OPS =
      List.of(
          "where",
          "select",
          "sort",
          "first",
          "skip",
          "get",
          "distinct",
          "group-by",
          "recurse",
          "join",
          "count",
          "sum",
          "min",
          "max",
          "avg",
          "median",
          "percentile",
          "describe",
          "set",
          "call");

  /** The stage's name in a plan's JSON. */
  String op();

  /** Calls the visitor's method for this kind of stage. */
  <R> R accept(Visitor<R> visitor);

  /** Hands over what follows the stage's name, in written order. */
  void writeTo(Parts parts);

  /** Whether the stage has to come last. */
  default boolean terminal() {
    return mutates();
  }

  /** Whether the stage is {@code set} or {@code call}. */
  default boolean mutates() {
    return this instanceof Assign || this instanceof Invoke;
  }

  /** One method for each kind of stage. A release that adds a stage adds a method. */
  interface Visitor<R> {
    R where(Where stage);

    R select(Select stage);

    R sort(Sort stage);

    R first(First stage);

    R skip(Skip stage);

    R count(Count stage);

    R describe(Describe stage);

    R get(Get stage);

    R aggregate(Aggregate stage);

    R percentile(Percentile stage);

    R distinct(Distinct stage);

    R groupBy(GroupBy stage);

    R recurse(Recurse stage);

    R join(Join stage);

    R assign(Assign stage);

    R invoke(Invoke stage);

    R extension(Extension stage);
  }

  /**
   * Takes the parts of a stage. A stage lists them once, and its JSON, its text and its checks all
   * follow from that list. A {@code property} is the part's name in JSON.
   */
  interface Parts {
    /** A rule that a well-formed stage keeps. */
    default void require(boolean holds, String problem) {}

    /** Marks a form that RQL 0.1 does not have. */
    default void beyondProtocol(String form) {}

    /** A word or symbol that only query text has. */
    default void keyword(String text) {}

    /** A name that the stage introduces. */
    void name(String property, String name);

    /** A whole number. */
    void number(String property, long number);

    /** A flag that is not at its default, and how query text says so. */
    void flag(String property, boolean value, String text);

    /** An expression that query text writes without parentheses. */
    void expression(String property, Expr expr);

    /** An expression that needs parentheses if it has an operator. */
    void operand(String property, Expr expr);

    /** Any number of operands. */
    void operands(String property, List<Expr> exprs);

    /** Columns. Unless {@code aliased}, text leaves out a name that only repeats its expression. */
    void fields(List<Field> fields, boolean aliased);

    /** Options that are written {@code name=value}. */
    void options(List<Field> options);

    /** The keys of {@code sort}. */
    void sortKeys(List<SortKey> keys);

    /** The assignments of {@code set}. */
    void assignments(List<Assignment> assignments);

    /** The method of {@code call}. */
    void call(@Nullable Expr receiver, String method, List<Expr> args);
  }

  /** {@code where}. */
  record Where(Expr predicate) implements Stage {

    @Override
    public String op() {
      return "where";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.where(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.expression("pred", predicate);
    }
  }

  /** {@code select}; with {@code all}, {@code select *}, whose fields follow the members. */
  record Select(List<Field> fields, boolean all) implements Stage {
    public Select {
      fields = List.copyOf(fields);
    }

    /** Selects just these fields. */
    public Select(List<Field> fields) {
      this(fields, false);
    }

    @Override
    public String op() {
      return "select";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.select(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(all || !fields.isEmpty(), "'select' needs at least one field");
      if (all) {
        parts.beyondProtocol("select *");
        parts.flag("all", true, "*");
      }
      parts.fields(fields, false);
    }
  }

  /** {@code sort}. */
  record Sort(List<SortKey> keys) implements Stage {
    public Sort {
      keys = List.copyOf(keys);
    }

    @Override
    public String op() {
      return "sort";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.sort(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(!keys.isEmpty(), "'sort' needs at least one key");
      parts.sortKeys(keys);
    }
  }

  /** One key of a {@link Sort}. */
  record SortKey(Expr expr, boolean descending) {}

  /** {@code first} and {@code limit}. */
  record First(long n) implements Stage {

    @Override
    public String op() {
      return "first";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.first(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(n >= 0, "'first' needs a number that is 0 or more");
      parts.number("n", n);
    }
  }

  /** {@code skip}. */
  record Skip(long n) implements Stage {

    @Override
    public String op() {
      return "skip";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.skip(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(n >= 0, "'skip' needs a number that is 0 or more");
      parts.number("n", n);
    }
  }

  /** {@code count}. */
  record Count() implements Stage {

    @Override
    public String op() {
      return "count";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.count(this);
    }

    @Override
    public void writeTo(Parts parts) {}

    @Override
    public boolean terminal() {
      return true;
    }
  }

  /** {@code describe}. */
  record Describe() implements Stage {

    @Override
    public String op() {
      return "describe";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.describe(this);
    }

    @Override
    public void writeTo(Parts parts) {}

    @Override
    public boolean terminal() {
      return true;
    }
  }

  /** {@code get}. */
  record Get(Expr expr) implements Stage {

    @Override
    public String op() {
      return "get";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.get(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.operand("expr", expr);
    }
  }

  /** {@code sum}, {@code min}, {@code max}, {@code avg} and {@code median}. */
  record Aggregate(AggregateKind kind, Expr expr) implements Stage {

    @Override
    public String op() {
      return kind.op();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.aggregate(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(kind != null, "the kind of aggregate is missing");
      if (kind == AggregateKind.MEDIAN) {
        parts.beyondProtocol(op());
      }
      parts.operand("expr", expr);
    }

    @Override
    public boolean terminal() {
      return true;
    }
  }

  /** {@code percentile}; the {@code rank} is a number from 0 to 100. */
  record Percentile(Expr expr, Expr rank) implements Stage {

    @Override
    public String op() {
      return "percentile";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.percentile(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.beyondProtocol(op());
      parts.operand("expr", expr);
      parts.operand("rank", rank);
    }

    @Override
    public boolean terminal() {
      return true;
    }
  }

  /** {@code distinct}; without a key, the item itself is the key. */
  record Distinct(@Nullable Expr key) implements Stage {

    @Override
    public String op() {
      return "distinct";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.distinct(this);
    }

    @Override
    public void writeTo(Parts parts) {
      if (key != null) {
        parts.operand("expr", key);
      }
    }
  }

  /**
   * {@code group-by}. When {@code named} is false there is exactly one key, written without an
   * alias, and its field is called {@code key}.
   */
  record GroupBy(List<Field> keys, boolean named) implements Stage {
    public GroupBy {
      keys = List.copyOf(keys);
    }

    /** Groups by one key without an alias. */
    public GroupBy(Expr key) {
      this(List.of(new Field("key", key)), false);
    }

    @Override
    public String op() {
      return "group-by";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.groupBy(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(!keys.isEmpty(), "'group-by' needs at least one key");
      if (!named) {
        parts.require(
            keys.size() == 1 && "key".equals(keys.get(0).name()),
            "'group-by' without names takes one key, called 'key'");
        parts.operand("expr", keys.get(0).expr());
        return;
      }
      parts.fields(keys, keys.size() == 1);
      var seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
      for (Field key : keys) {
        parts.require(
            !key.name().equalsIgnoreCase("count"), "a group key cannot be called 'count'");
        if (!seen.add(key.name())) {
          parts.require(false, PlanChecker.repeated("group key", key.name()));
        }
      }
    }
  }

  /** {@code recurse}; an empty {@code via} follows every owning member. */
  record Recurse(List<Expr> via, @Nullable Long maxDepth, boolean includeSelf) implements Stage {
    public Recurse {
      via = List.copyOf(via);
    }

    @Override
    public String op() {
      return "recurse";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.recurse(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.operands("via", via);
      if (maxDepth != null) {
        parts.require(maxDepth >= 1, "the maximum depth must be 1 or more");
        parts.keyword("max-depth=");
        parts.number("maxDepth", maxDepth);
      }
      if (!includeSelf) {
        parts.flag("includeSelf", false, "include-self=false");
      }
    }
  }

  /** {@code join name = source on condition}; {@code left} keeps the items without a match. */
  record Join(String name, Expr source, Expr condition, boolean left) implements Stage {

    @Override
    public String op() {
      return "join";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.join(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.beyondProtocol(op());
      parts.name("name", name);
      parts.require(!name.startsWith("$"), "the name of a join cannot start with '$'");
      parts.keyword("=");
      parts.operand("source", source);
      parts.keyword("on");
      parts.expression("pred", condition);
      if (left) {
        parts.flag("left", true, "left");
      }
    }
  }

  /** {@code set}. */
  record Assign(List<Assignment> assignments) implements Stage {
    public Assign {
      assignments = List.copyOf(assignments);
    }

    @Override
    public String op() {
      return "set";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.assign(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.require(!assignments.isEmpty(), "'set' needs at least one assignment");
      parts.assignments(assignments);
    }
  }

  /** One {@code path = value} of an {@link Assign}. */
  record Assignment(Expr.Path target, Expr value) {}

  /** {@code call}; with a {@code receiver}, the items only feed the arguments. */
  record Invoke(@Nullable Expr receiver, String method, List<Expr> args) implements Stage {
    public Invoke {
      args = List.copyOf(args);
    }

    @Override
    public String op() {
      return "call";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.invoke(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.call(receiver, method, args);
    }
  }

  /** A host's own stage, which has a dotted name. */
  record Extension(String op, List<Expr> args, List<Field> named) implements Stage {
    private static final Pattern DOTTED =
        Pattern.compile("[A-Za-z_][\\w-]*+(?:\\.[A-Za-z_][\\w-]*+)++");

    public Extension {
      args = List.copyOf(args);
      named = List.copyOf(named);
    }

    /** Whether an extension can have this name: two or more names joined by dots. */
    public static boolean isDottedName(String op) {
      return DOTTED.matcher(op).matches();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.extension(this);
    }

    @Override
    public void writeTo(Parts parts) {
      parts.operands("args", args);
      parts.options(named);
    }
  }
}
