package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import org.rql4j.internal.expr.CallBinder;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.schema.Descriptors;
import org.rql4j.internal.schema.SchemaText;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.options.Budget;
import org.rql4j.result.Manifest;

/** Builds an engine's capability manifest. */
public final class Manifests {
  private Manifests() {}

  public static Manifest of(Run run) {
    return of(run, new SchemaText(run));
  }

  public static Manifest of(Run run, SchemaText schema) {
    Host host = run.host();
    var stages = new ArrayList<>(Stage.CORE_OPS);
    var callable = new TreeSet<String>();
    List<TypeModel> types = schema.types();
    if (host.mutations()) {

      types.forEach(
          type -> type.members().methods().forEach(method -> callable.add(method.name())));
    } else {
      stages.removeAll(List.of("set", "call"));
    }
    stages.addAll(host.stages().keySet());
    var limits = new LinkedHashMap<String, Long>();
    for (Budget budget : Budget.values()) {
      limits.put(budget.key(), run.limit(budget));
    }
    return new Manifest(
        "rql4j",
        schema.sources(),
        List.copyOf(stages),
        CallBinder.functionNames(host),
        CallBinder.methodNames(host),
        new Manifest.MutationSupport(
            host.mutations(), run.limit(Budget.MAX_MUTATION_TARGETS), List.copyOf(callable)),
        Collections.unmodifiableMap(limits),
        types.stream().map(type -> Descriptors.of(host, type)).toList());
  }
}
