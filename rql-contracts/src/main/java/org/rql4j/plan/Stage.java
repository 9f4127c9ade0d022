package org.rql4j.plan;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One stage of a plan's pipeline. */
public sealed interface Stage {
  /** The {@link #op()} of each of the protocol's stages. */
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
          "count",
          "sum",
          "min",
          "max",
          "avg",
          "describe",
          "set",
          "call");

  /** The stage's name in a plan's JSON. */
  String op();

  /** Whether the stage has to come last. */
  default boolean terminal() {
    return mutates()
        || this instanceof Count
        || this instanceof Describe
        || this instanceof Aggregate;
  }

  /** Whether the stage is {@code set} or {@code call}. */
  default boolean mutates() {
    return this instanceof Assign || this instanceof Invoke;
  }

  /** {@code where}. */
  record Where(Expr predicate) implements Stage {
    @Override
    public String op() {
      return "where";
    }
  }

  /** {@code select}. */
  record Select(List<Field> fields) implements Stage {
    public Select {
      fields = List.copyOf(fields);
    }

    @Override
    public String op() {
      return "select";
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
  }

  /** One key of a {@link Sort}. */
  record SortKey(Expr expr, boolean descending) {}

  /** {@code first} and {@code limit}. */
  record First(long n) implements Stage {
    @Override
    public String op() {
      return "first";
    }
  }

  /** {@code skip}. */
  record Skip(long n) implements Stage {
    @Override
    public String op() {
      return "skip";
    }
  }

  /** {@code count}. */
  record Count() implements Stage {
    @Override
    public String op() {
      return "count";
    }
  }

  /** {@code describe}. */
  record Describe() implements Stage {
    @Override
    public String op() {
      return "describe";
    }
  }

  /** {@code get}. */
  record Get(Expr expr) implements Stage {
    @Override
    public String op() {
      return "get";
    }
  }

  /** {@code sum}, {@code min}, {@code max} and {@code avg}. */
  record Aggregate(AggregateKind kind, Expr expr) implements Stage {
    @Override
    public String op() {
      return kind.op();
    }
  }

  /** {@code distinct}; without a key, the item itself is the key. */
  record Distinct(@Nullable Expr key) implements Stage {
    @Override
    public String op() {
      return "distinct";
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
  }
}
