package org.rql4j.module;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.AdapterFactory;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.BatchValidator;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.History;

/** What a module can register. It is valid only during {@link RqlModule#configure}. */
public interface ModuleContext {
  /** Adds an adapter. */
  ModuleContext addAdapter(TypeAdapter<?> adapter);

  /** Adds adapters that are made on demand. */
  ModuleContext addAdapters(AdapterFactory factory);

  /** Drops every member whose type, element type or type argument matches. */
  ModuleContext exclude(Predicate<Class<?>> types);

  /** Renames a type in all output. Queries may use either name. */
  ModuleContext nameType(Class<?> type, String displayName);

  /** Makes types known before a query meets them: to schemas, hints and a literal's $type. */
  ModuleContext addTypes(Class<?>... types);

  /** Adds a source. */
  ModuleContext addSource(Source source);

  /** Adds a source that is read on every run. */
  default ModuleContext addSource(String name, Supplier<? extends @Nullable Object> value) {
    return addSource(Source.of(name, value));
  }

  /** Adds a function, which can also start a query. */
  ModuleContext addFunction(HostFunction function);

  /** Adds a stage under a dotted name, such as {@code stats.sample}. */
  ModuleContext addStage(String name, HostStage stage);

  /** Adds a validator of changes. It is asked after those of the host's {@link ChangePolicy}. */
  ModuleContext addValidator(BatchValidator validator);

  /** Adds a hook as {@link ChangePolicy#withCommitted} does. It is told after the host's. */
  ModuleContext addCommitted(Consumer<ChangeBatch> hook);

  /** Adds a hook as {@link ChangePolicy#withNotes} does. Its notes follow the host's. */
  ModuleContext addNotes(Function<Change.Assignment, @Nullable String> hook);

  /** This engine's rule for secrets. It stays valid after {@code configure}. */
  SecretRule secrets();

  /** Short for {@code secrets()::isSecretName}. */
  default Predicate<String> secretNames() {
    return secrets()::isSecretName;
  }

  /** Adds a section of Markdown to the agent's guide. */
  ModuleContext addGuide(String topic, String markdown);

  /**
   * For methods such as undo: the history of the engine, or of the view whose request is running.
   * Ask for it again in each request.
   */
  Supplier<History> history();
}
