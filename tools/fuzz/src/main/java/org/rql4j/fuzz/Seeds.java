package org.rql4j.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.rql4j.json.PlanJson;
import org.rql4j.json.RequestJson;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.RqlException;

/** Well-formed inputs for a target to start from. */
public final class Seeds {
  private static final List<String> UNGENERATED =
      List.of(
          "xs | set at.x = 1, attrs[\"a\"] = {$type: 'T'}",
          "xs | call one.run(1, `a b`)",
          "xs | ns.stage 1 depth=2 | select (id + 1) as n");

  private Seeds() {}

  /** Writes the seeds of the target {@code args[0]} to the folder {@code args[1]}. */
  public static void main(String[] args) throws IOException {
    List<byte[]> seeds = of(args[0], 500);
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(Path.of(args[1], "seed-" + i), seeds.get(i));
    }
  }

  static List<byte[]> of(String target, int count) {
    var random = new Random(1);
    List<byte[]> choices = new ArrayList<>();
    List<String> queries = new ArrayList<>(UNGENERATED);
    for (int i = 0; i < count; i++) {
      byte[] bytes = new byte[32 << (i % 4)];
      random.nextBytes(bytes);
      choices.add(bytes);
      queries.add(new QueryWriter(bytes).query());
    }
    return switch (target) {
      case "Executor", "Tiers", "Change" -> choices;
      case "Parser" -> utf8(queries);
      case "Plan" -> utf8(asJson(queries));
      default -> throw new IllegalArgumentException("no target " + target);
    };
  }

  private static List<String> asJson(List<String> queries) {
    QueryOptions options = QueryOptions.defaults().withBudget(Budget.MAX_ROWS, 5);
    List<String> documents = new ArrayList<>();
    for (String query : queries) {
      try {
        QueryPlan plan = QueryParser.parse(query).plan();
        documents.add(
            documents.size() % 20 == 19
                ? RequestJson.encode(QueryRequest.of(plan, options))
                : PlanJson.encode(plan));
      } catch (RqlException refusal) {
        documents.add(RequestJson.encode(QueryRequest.of(query, options)));
      }
    }
    return documents;
  }

  private static List<byte[]> utf8(List<String> texts) {
    return texts.stream().map(text -> text.getBytes(UTF_8)).toList();
  }
}
