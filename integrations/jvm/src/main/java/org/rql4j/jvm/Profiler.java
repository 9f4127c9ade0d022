package org.rql4j.jvm;

/** The item of the source {@code profiler}. An adapter for it can add a host's own figures. */
public final class Profiler {
  Profiler() {}
}
