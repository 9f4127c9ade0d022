package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.module.RqlModule;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/** An engine whose source {@code xs} is a list of objects, and whose answers are table text. */
record AdapterHost(Engine engine) {
  static AdapterHost of(Object item, TypeAdapter<?>... adapters) {
    return ofAll(List.of(item), adapters);
  }

  static AdapterHost ofAll(List<?> items, TypeAdapter<?>... adapters) {
    return new AdapterHost(builder(items, adapters).build());
  }

  static AdapterHost with(List<?> items, RqlModule module) {
    return new AdapterHost(builder(items).module(module).build());
  }

  static Engine.Builder builder(List<?> items, TypeAdapter<?>... adapters) {
    Engine.Builder builder =
        Engine.builder().discoverModules(false).mutations(true).source("xs", () -> items);
    List.of(adapters).forEach(builder::adapter);
    return builder;
  }

  /** An adapter that only edits members. */
  static <T> TypeAdapter<T> editing(Class<T> type, Consumer<MemberTable<T>> edits) {
    return new Editing<>(type, edits);
  }

  String read(String query) {
    return AgentFormat.render(engine.execute(query), OutputFormat.TABLE);
  }

  /** The rows of a query that must succeed without warnings, parted by semicolons. */
  String rows(String query) {
    QueryResult result = engine.execute(query);
    assertThat(result.diagnostics()).isEmpty();
    int headers =
        result.columns().isEmpty() ? (result.payload() instanceof Payload.Items ? 1 : 0) : 2;
    return AgentFormat.render(result, OutputFormat.TABLE)
        .lines()
        .skip(headers)
        .collect(Collectors.joining("; "));
  }

  String change(String query) {
    return AgentFormat.render(
        engine.execute(query, QueryOptions.defaults().withMutation(true)), OutputFormat.TABLE);
  }

  /** Makes a change that must succeed. */
  void apply(String query) {
    assertThat(engine.execute(query, QueryOptions.defaults().withMutation(true)).diagnostics())
        .isEmpty();
  }

  static final class Editing<T> extends TypeAdapter<T> {
    private final Consumer<MemberTable<T>> edits;

    Editing(Class<T> type, Consumer<MemberTable<T>> edits) {
      super(type);
      this.edits = edits;
    }

    @Override
    public void members(MemberTable<T> members) {
      edits.accept(members);
    }
  }
}
