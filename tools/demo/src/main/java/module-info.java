/** A seeded game world to try queries on. */
module org.rql4j.demo {
  requires transitive org.rql4j.execution;

  exports org.rql4j.demo;
  exports org.rql4j.demo.world;
}
