package org.rql4j.agent.server;

import arthas.VmTool;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.runtime.ObjectMethods;
import java.util.List;

/**
 * The JDK makes a record's {@code equals}, {@code hashCode} and {@code toString} from shared
 * handles, each of which remembers the last type that it was used for. If that is one of ours, it
 * keeps the agent's loader from being collected.
 */
final class RecordCaches {
  private RecordCaches() {}

  /** Has those methods made for a class that stays, and that is cached as ours are. */
  static void displace() {
    Class<?> stays = VmTool.class;
    MethodHandle component = MethodHandles.empty(MethodType.methodType(stays, stays));
    for (String method : List.of("equals", "hashCode", "toString")) {
      try {
        ObjectMethods.bootstrap(
            MethodHandles.lookup(), method, MethodHandle.class, stays, "value", component);
      } catch (Throwable otherJdk) {
        // The loader then goes when the program next links a record.
      }
    }
  }
}
