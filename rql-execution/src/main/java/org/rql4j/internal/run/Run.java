package org.rql4j.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Kernel;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Secrets;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.result.Severity;
import org.rql4j.result.Span;

/** The state of one statement. One thread uses it, and nothing of it outlives the statement. */
public final class Run implements AutoCloseable {
  private final Host host;
  private final TypeModels models;
  private final Secrets secrets;
  private final QueryOptions options;
  private final @Nullable Spans spans;
  private final Services services;
  private final Meter meter;
  private final Warnings warnings = new Warnings();
  private final Cursor cursor = new Cursor();
  private final AdapterCalls adapters = new AdapterCalls(this);
  private boolean peeking;
  private @Nullable FirstReading firstReading;
  private @Nullable Kernel kernel;
  private int handleGeneration = -1;
  private @Nullable Set<Member> membersRead;
  private List<BaseStream<?, ?>> streams = List.of();

  /** What the layers above provide. */
  public interface Services {
    /** The operations that adapters may ask for during this run. */
    Kernel kernelFor(Run run);
  }

  public Run(Host host, QueryOptions options, @Nullable Spans spans, Services services) {
    this.host = host;
    this.models = host.models();
    this.secrets = models.secrets();
    this.options = options;
    this.spans = spans;
    this.services = services;
    this.meter =
        new Meter(
            host.limit(Budget.MAX_VISITED, options.budgets()),
            host.limit(Budget.TIMEOUT_MS, options.budgets()),
            host.hints().budgetsAdjustable());
  }

  /** A host's value as a query may see it. Every value passes through here once. */
  public @Nullable Object enter(@Nullable Object raw) {
    return Intake.enter(this, raw, 0);
  }

  public TypeModel model(Object value) {
    return models.of(value.getClass());
  }

  public Kind kind(@Nullable Object value) {
    return value == null ? Kind.NULL : model(value).kind();
  }

  /** What a message calls the value's type. */
  public String typeName(@Nullable Object value) {
    return switch (kind(value)) {
      case NULL -> "null";
      case MISSING -> "missing";
      case ERROR -> "error";
      case NUMBER -> "number";
      case LIST -> "list";
      case MAP -> "map";
      case ROW -> "row";
      default -> model(requireNonNull(value)).name();
    };
  }

  public long limit(Budget budget) {
    return host.limit(budget, options.budgets());
  }

  /** An error that ends the statement, placed at a node of its plan. */
  public RqlException failure(Code code, String message, @Nullable String hint, Object node) {
    return new RqlException(new Diagnostic(Severity.ERROR, code, message, hint, spanOf(node)));
  }

  /** Adds a warning, placed at a node of the plan. */
  public void warn(Code code, String message, @Nullable String hint, Object node) {
    warnings.add(code, message, hint, spanOf(node));
  }

  public @Nullable Span spanOf(Object node) {
    return spans == null ? null : spans.of(node);
  }

  /** Notes a member that a mutation reads, as what it holds may be what gets written. */
  public void noteRead(Member member) {
    if (options.allowMutation()) {
      membersRead = membersRead == null ? new LinkedHashSet<>() : membersRead;
      membersRead.add(member);
    }
  }

  public Set<Member> membersRead() {
    return membersRead == null ? Set.of() : membersRead;
  }

  /**
   * While a run peeks it only explains or describes. Whatever may have an effect when it is read,
   * such as a computed getter or an iterable that is no collection, then counts as unreadable.
   *
   * @return whether it was peeking before
   */
  public boolean setPeeking(boolean on) {
    boolean before = peeking;
    peeking = on;
    return before;
  }

  /** Lets the run take part in a reading: as the first run, or as one that explains that. */
  public void share(@Nullable FirstReading reading) {
    firstReading = reading;
    peeking = reading != null && reading.hasEnded();
  }

  public @Nullable FirstReading firstReading() {
    return firstReading;
  }

  public boolean isPeeking() {
    return peeking;
  }

  /** Comes before a read that may have an effect. */
  public void requireEffects() {
    if (peeking) {
      throw new RqlException(Code.GETTER_THREW, "a value that no query asked for was left unread");
    }
  }

  /** The object's handle, which stays the same for the whole statement. */
  public long handleOf(Object object) {
    Identities identities = host.identities();
    handleGeneration = handleGeneration < 0 ? identities.generation() : handleGeneration;
    long handle = identities.handleOf(object);
    if (handleGeneration != identities.generation() && !meter.isLifted()) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "there is no room for so many references (the memory limit)",
          "filter before you use $ref; to find one object, write ref(\"Type@7\")");
    }
    return handle;
  }

  public Kernel kernel() {
    if (kernel == null) {
      kernel = services.kernelFor(this);
    }
    return kernel;
  }

  /** Has a stream that a source supplied closed with this run. */
  public void closeAtEnd(BaseStream<?, ?> stream) {
    streams = streams.isEmpty() ? new ArrayList<>() : streams;
    streams.add(stream);
  }

  /**
   * Gives back the memory and closes every stream, even if some fail, and then throws the first
   * failure.
   */
  @Override
  public void close() {
    meter.close();
    Throwable first = null;
    for (BaseStream<?, ?> stream : streams) {
      try {
        stream.close();
      } catch (Throwable thrown) {
        first = first == null ? thrown : first;
      }
    }
    if (first instanceof Error error) {
      throw error;
    } else if (first != null) {
      throw first instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(first);
    }
  }

  public Host host() {
    return host;
  }

  public TypeModels models() {
    return models;
  }

  public Secrets secrets() {
    return secrets;
  }

  public QueryOptions options() {
    return options;
  }

  public Meter meter() {
    return meter;
  }

  public Warnings warnings() {
    return warnings;
  }

  public Cursor cursor() {
    return cursor;
  }

  public AdapterCalls adapters() {
    return adapters;
  }
}
