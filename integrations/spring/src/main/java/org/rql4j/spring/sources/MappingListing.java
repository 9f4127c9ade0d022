package org.rql4j.spring.sources;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.springframework.util.ClassUtils;
import org.springframework.web.method.HandlerMethod;

/** The source {@code mappings}. Spring MVC and WebFlux have classes that differ only in package. */
final class MappingListing extends Listing<MappingListing.Item> {
  private final Singletons singletons;

  record Item(String path, List<String> methods, String handler) {}

  MappingListing(Singletons singletons) {
    super(Item.class, "mappings", "HttpMapping", "the HTTP paths, and what handles each");
    this.singletons = singletons;
  }

  @Override
  List<Item> items() {
    var items = new ArrayList<Item>();
    for (Object bean : singletons.all().values()) {
      if (!isHandlerMapping(bean)) {
        continue;
      }
      if (Accessors.read(bean, "getHandlerMethods") instanceof Map<?, ?> handlers) {
        handlers.forEach((info, handler) -> addMethod(info, (HandlerMethod) handler, items));
      } else if (Accessors.read(bean, "getHandlerMap") instanceof Map<?, ?> handlers) {
        handlers.forEach(
            (path, handler) -> items.add(new Item(path.toString(), List.of(), nameOf(handler))));
      } else {
        Routes.collect(Accessors.read(bean, "getRouterFunction"), items::add);
      }
    }
    items.sort(Comparator.comparing(Item::path).thenComparing(item -> item.methods.toString()));
    return items;
  }

  private static boolean isHandlerMapping(Object bean) {
    return ClassUtils.getAllInterfacesAsSet(bean).stream()
        .map(Class::getName)
        .anyMatch(name -> name.matches("org\\.springframework\\.web\\.\\w+\\.HandlerMapping"));
  }

  private static void addMethod(Object info, HandlerMethod handler, List<Item> items) {
    Object paths = Accessors.read(info, "getPatternValues");
    List<String> methods = texts(Accessors.read(info, "getMethodsCondition", "getMethods"));
    // Actuator has one method for all endpoints, on objects whose text tells them apart.
    String name =
        handler.getBeanType().getName().matches("org\\.springframework\\.boot\\..*actuate\\..*")
            ? handler.getBean().toString()
            : handler.getBeanType().getSimpleName() + "." + handler.getMethod().getName();
    for (String path :
        texts(
            paths != null ? paths : Accessors.read(info, "getPatternsCondition", "getPatterns"))) {
      items.add(new Item(path, methods, name));
    }
  }

  static List<String> texts(@Nullable Object values) {
    return values instanceof Collection<?> all
        ? all.stream().map(String::valueOf).sorted().toList()
        : List.of();
  }

  /** A lambda goes by the class in which it is written. */
  static String nameOf(Object handler) {
    return handler instanceof String beanName
        ? beanName
        : ClassUtils.getShortName(handler.getClass());
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("path", String.class, Item::path);
    members.add("methods", TEXTS, Item::methods).describe("empty if it takes any");
    members.add("handler", String.class, Item::handler);
  }
}
