package org.rql4j.spring.sources;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.spring.sources.MappingListing.Item;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** Lists the routes of a router function, which shows them only to a visitor. */
final class Routes {
  private Routes() {}

  static void collect(@Nullable Object router, Consumer<Item> routes) {
    Deque<Object> nesting = new ArrayDeque<>();
    visit(
        router,
        (visitor, event, arguments) -> {
          switch (event.getName()) {
            case "startNested" -> nesting.addLast(arguments[0]);
            case "endNested" -> nesting.removeLast();
            case "route" -> {
              nesting.addLast(arguments[0]);
              routesOf(nesting, MappingListing.nameOf(arguments[1])).forEach(routes);
              nesting.removeLast();
            }
            default -> {}
          }
          return null;
        });
  }

  /** Each predicate's paths go on from those of the predicates around it. */
  private static List<Item> routesOf(Collection<Object> predicates, String handler) {
    List<String> paths = List.of("");
    var methods = new TreeSet<String>();
    for (Object predicate : predicates) {
      var own = new LinkedHashSet<String>();
      visit(
          predicate,
          (visitor, event, arguments) -> {
            switch (event.getName()) {
              case "path" -> own.add((String) arguments[0]);
              case "method" -> methods.addAll(MappingListing.texts(arguments[0]));
              default -> {}
            }
            return null;
          });
      if (!own.isEmpty()) {
        paths = paths.stream().flatMap(start -> own.stream().map(start::concat)).toList();
      }
    }
    return paths.stream().map(path -> new Item(path, List.copyOf(methods), handler)).toList();
  }

  private static void visit(@Nullable Object visited, InvocationHandler visitor) {
    if (visited == null) {
      return;
    }
    for (Class<?> type : ClassUtils.getAllInterfacesAsSet(visited)) {
      Method accept = ReflectionUtils.findMethod(type, "accept", (Class<?>[]) null);
      if (accept != null) {
        Class<?>[] parameter = accept.getParameterTypes();
        ReflectionUtils.invokeMethod(
            accept, visited, Proxy.newProxyInstance(type.getClassLoader(), parameter, visitor));
        return;
      }
    }
  }
}
