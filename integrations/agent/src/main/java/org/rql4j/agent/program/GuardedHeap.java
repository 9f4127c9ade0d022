package org.rql4j.agent.program;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Spliterator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code heap} of rql-jvm, with its pause estimated and reported like the others. */
record GuardedHeap(RqlModule module, Heap heap) implements RqlModule {
  @Override
  public void configure(ModuleContext context) {
    InvocationHandler guarding =
        (proxy, method, arguments) -> {
          Object result =
              arguments != null && arguments[0] instanceof Source source
                  ? context.addSource(guarded(source))
                  : method.invoke(context, arguments);
          return result == context ? proxy : result;
        };
    Class<?>[] types = {ModuleContext.class};
    module.configure((ModuleContext) Proxy.newProxyInstance(Redefiner.AGENT, types, guarding));
  }

  /** Still a stream, which schemas and hints do not read. */
  private Source guarded(Source source) {
    return source.withValue(
        () -> StreamSupport.stream(() -> count(source).spliterator(), Spliterator.ORDERED, false));
  }

  private List<?> count(Source source) {
    return heap.collecting(
        () -> source.value().get() instanceof Stream<?> rows ? rows.toList() : List.of());
  }

  @Override
  public String name() {
    return module.name();
  }
}
