package org.rql4j.internal.guide;

/** The rules of the language, for an agent. Every word is paid for in each of its requests. */
final class Language {
  static final String READING =
      """
      # RQL

      A query is `source | stage | stage` over the program's live objects. Filter, select and \
      aggregate in the query; answers are cut to a page of rows. `;` separates up to 10 queries.

      ## Stages

      - `where cond`, `sort x [desc] y`, `first n`, `skip n`
      - `select a b.c total=(a * 2)`: outside `where`, anything with an operator needs parentheses. \
      Later stages see only these columns.
      - `get x` replaces each item by x, flattening lists; a map gives entries with `key`, `value`
      - `recurse children [max-depth=8]` walks a tree
      - `distinct x` keeps one item per x; to list values, `select x | distinct`
      - `group-by x` gives rows `key`, `count`; go on with `select key avg=items.avg(y)`
      - Last only: `count`, `sum x`, `avg x`, `min x`, `max x`, `describe`

      ## Expressions

      - Members are fields and getters without `get` or `()`: `owner.name`, `list[0]`, `list[-1]`, \
      `map["k"]`. `$` is the item; `$ref`, `$type`, `$path`, `$index`, `$depth` describe it.
      - `ref("Type#7")` is the object with that `$ref`, as a source or a value.
      - `== != < <= > >= and or not + - * / %`, `c ? a : b`, `x in [1, 2]`, `x is Type`, `x is null`
      - `contains`, `starts-with`, `ends-with` and `matches` (regex) ignore case; `==` does not. \
      Enums, dates and ids compare with quoted text.
      - A member that an item lacks fails every comparison, so a subtype's members need no cast.
      - On lists and maps: `.any(cond)`, `.all(cond)`, `.count([cond])`, `.first([cond])`, \
      `.sum(x)`, `.avg(x)`, `.min(x)`, `.max(x)`, `.keys()`, `.values()`; `list.name` maps.
      - Functions: has len coalesce abs round floor ceil sqrt pow min max lower upper trim replace \
      substring split pad range distance length""";

  static final String CHANGING =
      """
      ## Changes

      - End in `set a = e, b.c = e` or `call method(args)`; `call source.method($)` passes each \
      item to one object. Only methods in the schema can be called.
      - Values: literals, `ref("…")`, `[1, 2]`, `{x: 1}`, or expressions over the old values. \
      Lists: `set tags = append(tags, "a")`, also `without`, `insert`, `remove-at`.
      - One request takes at most %d targets. A dry run shows what would change.""";

  private Language() {}
}
