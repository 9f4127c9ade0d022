/** Plans, requests and results, and their JSON form. */
@SuppressWarnings("module") // The modules that use the internal packages are built after this one.
module org.rql4j.contracts {
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.core; // Bundled in the jar.

  exports org.rql4j.json;
  exports org.rql4j.options;
  exports org.rql4j.plan;
  exports org.rql4j.result;
  exports org.rql4j.text;
  exports org.rql4j.internal.plan to
      org.rql4j.execution,
      org.rql4j.parser;
  exports org.rql4j.internal.text to
      org.rql4j.execution,
      org.rql4j.format;
}
