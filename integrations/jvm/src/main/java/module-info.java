/** The running JVM as RQL sources. */
module org.rql4j.jvm {
  requires transitive org.rql4j.execution;
  requires transitive java.management;
  requires java.logging;
  requires jdk.management;
  requires org.slf4j;
  requires static ch.qos.logback.classic;
  requires static ch.qos.logback.core;
  requires static java.desktop;
  requires static org.apache.logging.log4j;
  requires static org.apache.logging.log4j.core;
  requires static org.junit.platform.launcher;

  exports org.rql4j.jvm;
}
