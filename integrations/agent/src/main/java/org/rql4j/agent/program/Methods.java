package org.rql4j.agent.program;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;

/**
 * What {@code call} may invoke. Commands share the engine but not their permissions, so the engine
 * knows all public methods of the program, and each call is checked against its command.
 */
final class Methods extends TypeAdapter<Object> {
  private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

  Methods() {
    super(Object.class);
  }

  @Override
  public void members(MemberTable<Object> members) {
    Class<?> type = members.type();
    if (LoadedClasses.isOurs(type)
        || LoadedClasses.isJdk(type)
        || type.isEnum()
        || type.isRecord()) {
      return;
    }
    var names = new TreeSet<String>();
    for (Class<?> each : supertypes(type)) {
      boolean generated = Proxy.isProxyClass(each) || each.isHidden();
      for (Method method :
          LoadedClasses.isJdk(each) || generated ? new Method[0] : Reflection.methodsOf(each)) {
        if (isAction(method)) {
          names.add(method.getName());
        }
      }
    }
    members.allowMethods(names.toArray(new String[0]));
  }

  private static boolean isAction(Method method) {
    String name = method.getName();
    boolean getter =
        method.getParameterCount() == 0
            && method.getReturnType() != void.class
            && (name.startsWith("get") || name.startsWith("is"));
    return Modifier.isPublic(method.getModifiers())
        && !Modifier.isStatic(method.getModifiers())
        && !method.isSynthetic()
        && !getter
        && name.indexOf('$') < 0
        && !OF_EVERY_OBJECT.contains(name);
  }

  /** Why the current command may not make these calls; null if it may. */
  static @Nullable String refusal(ChangeBatch batch) {
    for (Change.Call call : batch.calls()) {
      Class<?> owner = StaticFields.ownerOf(call.target().getClass());
      List<Class<?>> types = supertypes(owner == null ? call.target().getClass() : owner);
      if (Command.current().allowedMethods.stream()
          .noneMatch(entry -> allows(entry, types, call))) {
        Class<?> named =
            types.stream().filter(type -> !Proxies.isProxy(type)).findFirst().orElseThrow();
        String type =
            LoadedClasses.isOurs(named) ? LoadedClasses.simpleName(named) : named.getName();
        return "this command may not call "
            + call.method()
            + "; add --allow-method '"
            + type
            + "#"
            + call.method()
            + "'";
      }
    }
    return null;
  }

  private static boolean allows(String entry, List<Class<?>> types, Change.Call call) {
    int mark = entry.indexOf('#');
    String name = "." + entry.substring(0, mark).replace('$', '.');
    return entry.substring(mark + 1).equals(call.method())
        && types.stream().anyMatch(type -> ("." + type.getName().replace('$', '.')).endsWith(name));
  }

  /** The type itself first. */
  static List<Class<?>> supertypes(Class<?> type) {
    var all = new ArrayList<Class<?>>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      Class<?> base = all.get(i).getSuperclass();
      var direct = new ArrayList<Class<?>>(List.of(all.get(i).getInterfaces()));
      if (base != null && base != Proxy.class && base != Object.class) {
        direct.add(0, base);
      }
      direct.removeAll(all);
      all.addAll(direct);
    }
    return all;
  }
}
