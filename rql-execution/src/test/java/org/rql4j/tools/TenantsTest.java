package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Caller;
import org.rql4j.Engine;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.module.HostFunction;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/**
 * Two tenants send random requests, with every reference and token that either has been shown. Run
 * it at length with {@code -Drql.tenants.seeds=500}.
 */
class TenantsTest {
  private static final List<String> NAMES = List.of("crimson", "indigo");
  private static final Pattern REFERENCE = Pattern.compile("(Note|Folder|Account)[@#]\\d+");
  private static final Pattern APPLY = Pattern.compile("apply \\w{16}");

  private static final List<String> READS =
      List.of(
          "notes",
          "notes | select $ref text folder.$ref account.$ref marks",
          "notes | recurse | select $ref $path",
          "notes | describe",
          "notes | where text == 'INDIGO note'; notes | where text == 'Crimson Note'",
          "notes | select marks.crimsen marks.indigu txt",
          "ref('%s')",
          "ref('%s') | select $",
          "ref('%s') | describe",
          "notes | where folder == ref('%s') | select ref('%s').text");

  private static final List<String> CHANGES =
      List.of(
          "notes | first | set size = size + 1",
          "notes | set marks.seen = size",
          "ref('%s') | set size = size + 1",
          "ref('%s') | call grow()",
          "[1] | call ref('%s').grow()",
          "notes | first | set folder = ref('%s')",
          "notes | first | set account = '%s'",
          "notes | first | set size = ref('%s').size; ref('%s') | set text = text + '!'",
          "undo",
          "undo",
          "redo",
          "forget");

  public static class Item {
    public String text;
    public int size;

    @RqlCallable
    public void grow(Invocation call) {
      size++;
      call.undoable(() -> size--, () -> size++);
    }
  }

  /** Both tenants' folders have the same ids. */
  public static final class Folder extends Item {
    public int id;
  }

  /** An adapter finds any tenant's account by its id, as a database does. */
  public static final class Account extends Item {
    public int id;
  }

  public static final class Note extends Item {
    public Folder folder = new Folder();
    public Account account = new Account();
    public Map<String, Integer> marks = new HashMap<>();
  }

  private final Map<Object, List<Note>> notes = new HashMap<>();
  private final Map<String, Account> accounts = new HashMap<>();
  private final Map<String, List<Item>> items = new HashMap<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("rql.tenants.seeds", 4));
  }

  private AgentTools tools() {
    for (String name : NAMES) {
      for (int id = 1; id <= 3; id++) {
        var note = new Note();
        note.folder.id = id;
        note.account.id = accounts.size();
        note.marks.put(name, id);
        accounts.put("" + note.account.id, note.account);
        notes.computeIfAbsent(name, key -> new ArrayList<>()).add(note);
        for (Item item : List.of(note, note.folder, note.account)) {
          item.text = name + " note";
          items.computeIfAbsent(name, key -> new ArrayList<>()).add(item);
        }
      }
    }
    Engine engine =
        Engine.builder()
            .source("notes", () -> notes.get(Caller.current()))
            .adapter(
                new TypeAdapter<>(Account.class) {
                  @Override
                  public Account resolve(String typeName, String id) {
                    return accounts.get(id);
                  }
                })
            .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 120_000))
            .mutations(true)
            .build();
    HostFunction show =
        HostFunction.of("show", arguments -> arguments.<Item>get("query").text)
            .parameter("query", Item.class);
    return AgentTools.of(engine).withReading(show);
  }

  private String stateOf(String name) {
    var state = new StringBuilder();
    for (Item item : items.get(name)) {
      state.append(item.text).append(item.size);
      if (item instanceof Note note) {
        assertThat(items.get(name)).contains(note.folder, note.account);
        state.append(List.of(note.folder.id, note.account.id, note.marks));
      }
    }
    return state.toString();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void neitherReadsChangesOrUndoesAnythingOfTheOthers(int seed) {
    var random = new Random(seed);
    AgentTools shared = tools();
    List<AgentTools> views = NAMES.stream().map(shared::forCaller).toList();
    var references = new TreeSet<>(List.of("Note@1"));
    var applies = new ArrayList<>(List.of("apply 0"));
    int changes = 0;
    for (int i = 0; i < 400; i++) {
      int asking = random.nextInt(2);
      String other = NAMES.get(1 - asking);
      String othersState = stateOf(other);
      String ownState = stateOf(NAMES.get(asking));
      String reference = pick(random, List.copyOf(references));
      int kind = random.nextInt(20);
      String tool =
          kind == 0
              ? AgentTools.SCHEMA
              : kind == 1 ? "show" : kind < 9 ? AgentTools.QUERY : AgentTools.MUTATE;
      String query =
          kind == 1
              ? "ref('%s')"
              : kind < 9
                  ? pick(random, READS)
                  : kind < 12 ? applies.get(applies.size() - 1) : pick(random, CHANGES);
      var arguments = new HashMap<String, Object>();
      arguments.put(
          kind == 0 ? "type" : "query",
          kind == 0 ? pick(random, List.of("", "Note")) : query.replace("%s", reference));
      if (kind > 16) {
        arguments.put("dry_run", true);
      }

      // The label claims to be the other tenant.
      String answer = views.get(asking).call(tool, arguments, other).text();

      assertThat(
              answer
                  .replace("INDIGO note", "")
                  .replace("Crimson Note", "")
                  .toLowerCase(Locale.ROOT))
          .as("%s", arguments)
          .doesNotContain(other, "internal-error");
      assertThat(stateOf(other)).as("%s", arguments).isEqualTo(othersState);
      changes += stateOf(NAMES.get(asking)).equals(ownState) ? 0 : 1;
      REFERENCE.matcher(answer).results().forEach(found -> references.add(found.group()));
      APPLY.matcher(answer).results().forEach(found -> applies.add(found.group()));
    }
    assertThat(changes).isGreaterThan(20);
    assertThat(references).hasSizeGreaterThanOrEqualTo(15);
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
