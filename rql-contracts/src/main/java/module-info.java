/** Plans, requests and results, and their JSON form. */
module org.rql4j.contracts {
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.core; // Bundled in the jar.

  exports org.rql4j.json;
  exports org.rql4j.options;
  exports org.rql4j.plan;
  exports org.rql4j.result;
  exports org.rql4j.text;
}
