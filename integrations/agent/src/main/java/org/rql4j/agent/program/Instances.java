package org.rql4j.agent.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** The source {@code instances(type)}. */
final class Instances {
  private final LoadedClasses classes;
  private final Heap heap;

  Instances(LoadedClasses classes, Heap heap) {
    this.classes = classes;
    this.heap = heap;
  }

  List<Object> of(String name, int limit) {
    if (limit < 1) {
      throw new RqlException(
          Code.INVALID_VALUE, "the limit must be 1 or more, but is " + limit, null);
    }
    var found = new ArrayList<Object>();
    for (Class<?> type : classes.named(name)) {
      if (found.size() < limit) {
        addAll(found, type, limit - found.size());
      }
    }
    return found;
  }

  List<Object> of(Class<?> type) {
    var found = new ArrayList<Object>();
    addAll(found, type, Integer.MAX_VALUE);
    return found;
  }

  private void addAll(List<Object> found, Class<?> type, int limit) {
    var names = new HashSet<String>();
    boolean listable = false;
    boolean proxies = false;
    for (Class<?> each : classes.all()) {
      if (type.isAssignableFrom(each)) {
        names.add(each.getName());
        listable |= isListed(each);
        proxies |= Proxies.isProxy(each);
      }
    }
    if (!listable) {
      throw new RqlException(
          Code.PERMISSION_DENIED,
          "the instances of " + type.getName() + " are the JDK's, and stay opaque",
          "start from a class of the program that holds them");
    }
    Object[] all = heap.instances(type, names, limit);
    boolean filtered = LoadedClasses.isJdk(type);
    for (Object object : all) {
      if (!filtered || (isListed(object.getClass()) && !isProcessReaper(object))) {
        found.add(object);
      } else if (!LoadedClasses.isOurs(object.getClass()) && !isProcessReaper(object)) {
        Command.current().note("instances of the JDK's own classes are left out");
      }
    }
    if (proxies) {
      new Proxies(classes).removeFrom(found);
    }
  }

  /** The JDK makes this pool when the agent asks for its process id. */
  private static boolean isProcessReaper(Object object) {
    return object.getClass() == ThreadPoolExecutor.class
        && ((ThreadPoolExecutor) object)
            .getThreadFactory()
            .getClass()
            .getName()
            .startsWith("java.lang.ProcessHandle");
  }

  /** A text, array or collection that is met without its owner has no name to be masked by. */
  private static boolean isListed(Class<?> type) {
    return !type.isArray()
        && !LoadedClasses.isOurs(type)
        && (!LoadedClasses.isJdk(type)
            || Executor.class.isAssignableFrom(type)
            || Thread.class.isAssignableFrom(type)
            || ClassLoader.class.isAssignableFrom(type));
  }
}
