package org.rql4j.benchmarks.peers;

/** The six queries. */
public enum Query {
  Q1("where $ is Enemy and health < 20 and health > 0 | count"),
  Q2("where components.any($ is Light and enabled == false) | count"),
  Q3("where $ is Enemy | sort level desc | first 10 | select name level"),
  Q4("where $ is Enemy | group-by faction"),
  Q5("where name contains \"oak\" | count"),
  Q6("where transform.position.y > 10 | sum transform.position.x");

  final String rql;

  Query(String stages) {
    rql = "objects | " + stages;
  }
}
