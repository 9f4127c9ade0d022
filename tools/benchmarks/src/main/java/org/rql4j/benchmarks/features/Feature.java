package org.rql4j.benchmarks.features;

/** A query for each feature. Each ends in one number, which {@link PlainJava} must match. */
public enum Feature {
  GET("orders | get lines | where quantity > 5 | count"),
  RECURSE_VIA("catalog | recurse children | count"),
  RECURSE("catalog | recurse | count"),
  DISTINCT("orders | distinct customer | count"),
  DISTINCT_RECORDS("orders | distinct address | count"),
  GROUP_ITEMS("orders | group-by customer | select n = items.sum(priority) | max n"),
  SORT_NUMBERS("orders | sort priority | where $index == 5 | sum priority"),
  SORT_STRINGS("orders | sort customer, priority desc | where $index == 5 | sum priority"),
  STRINGS("orders | where lower(substring(customer, 0, 5)) == \"brass\" | count"),
  CONTAINS("orders | where customer contains \"PER wo\" | count"),
  REGEX("orders | where customer matches \"^b\\w+ .* \\d\\d$\" | count"),
  MAP_LOOKUP("orders | where flags[\"risk\"] > 6 | count"),
  MAP_ENTRIES("byId | where value.priority > 500 | count"),
  MAP_VALUES("values | where status == \"PAID\" and address.zone in [1, 2, 3] | count"),
  RECORDS("orders | sum lines.sum(quantity * price)"),
  LONGS("orders | where id % 7 == 3 and id > 1152921504606846980 | count"),
  DECIMALS("orders | where total > 500.25 | sum total"),
  TIMES("orders | where placed > \"2026-06-01T00:00:00Z\" | count"),
  ADAPTER_MEMBER("orders | where lineCount > 2 | count"),
  NON_PUBLIC("meters | where reading > 500 | count"),
  JSON_TREE("json | where priority > 500 and customer starts-with \"wal\" | count");

  final String rql;

  Feature(String rql) {
    this.rql = rql;
  }
}
