/** Plans, requests and results, and their JSON form. */
module org.rql4j.contracts {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;

  exports org.rql4j.json;
  exports org.rql4j.options;
  exports org.rql4j.plan;
  exports org.rql4j.result;
  exports org.rql4j.text;
}
