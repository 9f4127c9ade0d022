/** Turns query text into plans. */
module org.rql4j.parser {
  requires transitive org.rql4j.contracts;
  requires static org.antlr.antlr4.runtime; // Bundled in the jar.

  exports org.rql4j.parser;
}
