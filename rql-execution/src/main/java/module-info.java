/** The RQL engine, and what a host implements to teach it its types. */
@SuppressWarnings("requires-automatic")
module org.rql4j.execution {
  requires transitive org.rql4j.contracts;
  requires transitive org.rql4j.format;
  requires org.rql4j.parser;
  requires org.slf4j;
  requires static org.objectweb.asm; // Bundled in the jar.
  requires static re2j; // Bundled in the jar.
  requires static java.logging;
  requires static java.sql;
  requires static java.xml;

  exports org.rql4j;
  exports org.rql4j.access;
  exports org.rql4j.adapter;
  exports org.rql4j.annotation;
  exports org.rql4j.change;
  exports org.rql4j.module;
  exports org.rql4j.tools;

  uses org.rql4j.module.RqlModule;
}
