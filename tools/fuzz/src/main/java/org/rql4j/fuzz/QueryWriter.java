package org.rql4j.fuzz;

import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads bytes as choices among templates, so that nearly every input is a query that parses. In a
 * template, {@code #} is an expression, {@code ~} an operand, {@code @} a member, {@code ^} a
 * target, {@code &} a stage, and {@code ;} the last stage of a subquery.
 */
final class QueryWriter {
  private static final int MAX_DEPTH = 5;
  private static final List<String> MEMBERS =
      Stream.concat(
              Arrays.stream(Specimen.class.getFields()).map(Field::getName).sorted(),
              split("broken x y a key value items count length list token user nope message")
                  .stream())
          .toList();
  private static final List<String> SOURCES =
      split("xs xs xs xs one one.@ xs.@ xs[#] one.@.@ [#,#,#] range(#,#) range(#,#,#) ref(#)");
  private static final List<String> STAGES =
      split(
          """
          where_# where_# select_~ select_p=~_q=~ select_$_@ sort_~ sort_~_desc_~ first first_3
          first_0 skip_2 get_~ get_@ distinct distinct_~ group-by_~ group-by_p=~_q=~ recurse
          recurse_~ recurse_@_max-depth=2_include-self=false select_* select_*_p=~
          join_p_=_xs_on_# join_q_=_xs_on_q.@_==_~_left join_p_=_~_on_p_==_~_and_~
          """);
  private static final List<String> TERMINALS =
      split(
          "select_~ select_~ first_9 count describe sum_~ min_~ max_~ avg_~ median_~ percentile_~_~ percentile_@_95");
  private static final List<String> SUBQUERY_ENDS =
      split("get_~ select_~ count sum_~ max_~ median_~");
  private static final List<String> CHANGES =
      split(
          "xs_|_set_^=~ xs_|_set_^=~,^=~ xs_|_set_^=~,flag=true xs_|_get_@_|_set_^=~ xs_|_join_p_=_xs_on_#_|_set_p.^=~,^=p.@");
  private static final List<String> TARGETS =
      split("@ @ @ @.@ @.@ @[0] @[1] @[-1] @[#] @.@.@ @.@[0] @[0][0] next.@ value");
  private static final List<String> LEAVES =
      split(
          """
          @ @ @ @ @ @ @ @ @.@ @.@ $ $ p q $ref $type $path $index $depth $count $nope null true
          false 0 1 2 (-1) 0.1 1e308 1e-999 2147483648 9223372036854775807 9223372036854775808
          "" "a" "Ada" "monday" "Specimen#1" "Object@1" "2020-02-29" "PT1.5S" "(a|b)*$" "[" "$1"
          "1970-01-01T00:00:00Z" "(.)\\1" "token" [] {} $outer $outer.@ $outer.$outer.@ p.@ now() days(1)
          "day" "Europe/Oslo" "millis"
          """);
  private static final List<String> OPERANDS =
      split(
          """
          (#) (#) ~.@ ~[#] ~.$ref ~.$type ~.$path [#] [#,#] {a:#,x:#} has(@.@) is-null(#)
          coalesce(#,#) if(#,#,#) len(#) ref(#) range(#,#) abs(#) floor(#) ceil(#) sqrt(#)
          pow(#,#) round(#) round(#,#) min(#,#) max(#,#) sin(#) atan2(#,#) deg(#) lower(#)
          upper(#) append(#,#) insert(#,#,#) remove-at(#,#) without(#,#) replace(#,#,#)
          replace-regex(#,#,#) substring(#,#) substring(#,#,#) split(#,#) trim(#) pad(#,#)
          pad(#,#,#) length(#) normalize(#) distance(#,#) dot(#,#) lerp(#,#,#) ~.any() ~.any(#)
          ~.all(#) ~.count() ~.count(#) ~.first() ~.first(#) ~.sum(#) ~.avg(#) ~.min(#) ~.max(#)
          ~.keys() ~.values() ~.len() ~.nope() ~.median(#) ~.percentile(#,#) number(#) text(#)
          join(#,#) time(#) time(#,#) zoned(#,#) trunc(#,#) days(#) hours(#) millis(#) ~.year ~.date
          (xs_|_&) (xs_|_&_|_;) (#_|_&) (#_|_&_|_;) (xs_|_where_@_==_$outer.@_|_;) ($source.one_|_;)
          """);
  private static final List<String> EXPRESSIONS =
      split(
          """
          ~_==_~ ~_!=_~ ~_in_(xs_|_get_~) ~_<_~ ~_>=_~ ~_+_~ ~_-_~ ~_*_~ ~_/_~ ~_%_~ -~ not_~ ~_and_~ ~_or_~
          ~_?_~_:_~ ~_contains_~ ~_starts-with_~ ~_ends-with_~ ~_matches_~ ~_in_~ ~_is_null
          ~_is_Specimen ~_is_not_Point
          """);

  private final ByteBuffer choices;
  private final StringBuilder text = new StringBuilder();

  QueryWriter(byte[] choices) {
    this.choices = ByteBuffer.wrap(choices);
  }

  String query() {
    write(SOURCES, 0);
    for (int stages = choose(4); stages > 0; stages--) {
      text.append(" | ");
      write(STAGES, 0);
    }
    text.append(" | ");
    write(TERMINALS, 0);
    return text.toString();
  }

  String change() {
    write(CHANGES, 0);
    return text.toString();
  }

  private void write(List<String> templates, int depth) {
    String template = templates.get(choose(templates.size()));
    if (template.startsWith("\"")) {
      text.append(template);
      return;
    }
    template.chars().forEach(mark -> write((char) mark, depth));
  }

  private void write(char mark, int depth) {
    switch (mark) {
      case '_' -> text.append(' ');
      case '&' -> write(STAGES, depth + 1);
      case ';' -> write(SUBQUERY_ENDS, depth + 1);
      case '^' -> write(TARGETS, depth);
      case '@' -> write(MEMBERS, depth);
      case '~' -> write(depth >= MAX_DEPTH || choose(3) < 2 ? LEAVES : OPERANDS, depth + 1);
      case '#' -> {
        if (choose(3) < 2) {
          write('~', depth);
        } else {
          write(EXPRESSIONS, depth + 1);
        }
      }
      default -> text.append(mark);
    }
  }

  private int choose(int count) {
    return choices.hasRemaining() ? Byte.toUnsignedInt(choices.get()) % count : 0;
  }

  private static List<String> split(String words) {
    return List.of(words.strip().split("\\s+"));
  }
}
