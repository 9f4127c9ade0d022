/** Runs golden vectors against the engine. */
module org.rql4j.conformance {
  requires transitive org.rql4j.execution;
  requires com.fasterxml.jackson.databind;
  requires org.rql4j.parser;

  exports org.rql4j.conformance;

  opens org.rql4j.conformance.graph;
  opens org.rql4j.conformance.harbour;
}
