package org.rql4j.spring.sources;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.Source;
import org.rql4j.text.Suggestions;

/** The source {@code beans}: the singletons that queries may start from. */
final class Beans {
  private final Singletons singletons;
  private final OwnCode own;
  private final Set<String> alsoNamed;
  private final Settings settings;

  /** From the last look, by bean and by the bean behind a proxy. */
  private volatile IdentityHashMap<Object, String> names = new IdentityHashMap<>();

  Beans(Singletons singletons, OwnCode own, Set<String> alsoNamed, Settings settings) {
    this.singletons = singletons;
    this.own = own;
    this.alsoNamed = alsoNamed;
    this.settings = settings;
  }

  void addTo(ModuleContext context) {
    context
        .addSource(
            Source.of("beans", () -> List.copyOf(listed().values()))
                .describe("the application's singleton beans"))
        .addFunction(
            HostFunction.of("spring.bean", call -> named(call.get("name")))
                .parameter("name", String.class)
                .describe("the one of `beans` with this name"))
        .addFunction(
            HostFunction.of("spring.beanName", call -> nameOf(call.get("bean")))
                .parameter("bean", Object.class)
                .describe("the name of one of `beans`"));
  }

  private Map<String, Object> listed() {
    Map<String, Object> beans = singletons.all();
    beans.entrySet().removeIf(bean -> !isListed(bean.getKey(), bean.getValue()));
    return beans;
  }

  private boolean isListed(String name, Object bean) {
    return (own.declares(name)
            || own.hasClassOf(bean)
            || alsoNamed.stream().anyMatch(other -> singletons.existing(other) == bean))
        && !isSecret(name, bean);
  }

  /** A bean is no member, so the engine cannot tell by its name that it is a secret. */
  private boolean isSecret(String name, Object bean) {
    return bean instanceof byte[]
        || bean instanceof char[]
        || (settings.isSecret(name) && !own.hasClassOf(bean))
        || (bean instanceof CharSequence text && settings.holdsSecret(text.toString()));
  }

  private Object named(String name) {
    Object bean = singletons.existing(name);
    if (bean != null && nameOf(bean) != null) {
      return bean;
    }
    String why;
    if (!singletons.isDefined(name)) {
      String close = Suggestions.didYouMean(name, listed().keySet());
      why = "does not exist" + (close == null ? "" : "; " + close);
    } else if (bean == null) {
      why = "is not a singleton, or has not been created yet, and a query creates none";
    } else if (isSecret(name, bean)) {
      why = "may hold a secret";
    } else {
      why = "is a library's, so it is not listed; with the starter, name it in rql.beans";
    }
    throw new IllegalArgumentException("the bean '" + name + "' " + why);
  }

  /** A query asks this of every bean, so it goes through all of them only for one that is new. */
  private @Nullable String nameOf(@Nullable Object bean) {
    if (!names.containsKey(bean)) {
      var now = new IdentityHashMap<Object, String>();
      listed()
          .forEach(
              (name, each) -> {
                now.putIfAbsent(each, name);
                now.putIfAbsent(Singletons.targetOf(each), name);
              });
      names = now;
    }
    return names.get(bean);
  }
}
