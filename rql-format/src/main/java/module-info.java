/** Results as a compact table or as JSON. */
module org.rql4j.format {
  requires transitive org.rql4j.contracts;

  exports org.rql4j.format;
}
