/** Results as a compact table or as JSON. */
@SuppressWarnings("module") // The engine is built after this module.
module org.rql4j.format {
  requires transitive org.rql4j.contracts;

  exports org.rql4j.format;
  exports org.rql4j.internal.format to
      org.rql4j.execution;
}
