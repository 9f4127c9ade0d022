/** Turns query text into plans. */
module org.rql4j.parser {
  requires transitive org.rql4j.contracts;
  requires org.antlr.antlr4.runtime;

  exports org.rql4j.parser;
}
