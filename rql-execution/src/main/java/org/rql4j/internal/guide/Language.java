package org.rql4j.internal.guide;

/** The rules of the language, for an agent. Every word is paid for in each of its requests. */
final class Language {
  static final String OPENING =
      """
      # RQL

      Query this program's live objects: `source | stage | stage`. `;` separates queries.""";

  static final String READING =
      """
      ## Stages

      - `where cond`, `sort x [desc] y`, `first n`, `skip n`, `distinct [x]`
      - `select a b.c n=(a * 2)`, `select *`; outside `where`, operators need parentheses
      - `get x` flattens lists, and maps to `key`, `value`; `recurse [children]` walks a tree
      - `group-by x | select key count s=items.sum(y)`
      - `join c = customers on c.id == customerId [left]` adds the name `c`
      - Last only: `count`, `describe`, `sum x`, avg, min, max, median, `percentile x 95`

      ## Expressions

      - Members need no `get`, `()` or cast: `a.b`, `list[-1]`, `map["k"]`, `list.name`. The item is \
      `$`, with `$ref`, `$type`, `$path`; `ref("Type#7")` finds it.
      - `== != < and or not + - * / %`, `c ? a : b`, `x in [1, 2]`, `x is Type`, `x is null`; \
      contains, starts-with, ends-with, matches ignore case. Enums and dates compare with quoted text.
      - Lists: `.any(cond)`, all, count, first, `.sum(x)` and the other aggregates
      - A pipeline in parentheses is a value: `total > (orders | avg total)`, `id not in (orders | \
      get customerId)`, `(orders | where customerId == $outer.id | count)`, `(items | first 2)`
      - Time: `at > now() - minutes(10)` (millis, seconds, hours, days), `(b - a) / hours(1)`, \
      `trunc(at, "day")`, `at.year` (month, day, hour, dayOfWeek, date; in UTC unless \
      `zoned(at, "Europe/Oslo")`), `time(isoText)`, `time(n, "millis")`
      - Functions: number text join has len coalesce abs round floor lower upper replace substring \
      split range distance""";

  static final String CHANGING =
      """
      ## Changes

      - End in `set a = e, b.c = {x: 1}, tags = append(tags, "a")` (also without, insert, \
      remove-at), `call method(args)` or `call source.method($)`. The schema lists the methods.
      - At most %d targets. A dry run shows what would change.""";

  private Language() {}
}
