package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.adapter.MapSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.annotation.RqlCallable;

class AdapterMapsAndMethodsTest {
  static final class Panel {
    private final Map<String, Object> knobs = new LinkedHashMap<>(Map.of("gain", 1));
    private final List<String> log = new ArrayList<>();

    Panel() {
      knobs.put("label", "main");
    }

    public void reset() {
      log.add("reset");
    }

    @RqlCallable
    public void wipe() {
      log.add("wipe");
    }
  }

  private final Panel panel = new Panel();

  private AdapterHost withMap(Consumer<MapSpec<Panel, Object>> refine) {
    return AdapterHost.of(
        panel,
        editing(
            Panel.class,
            m ->
                refine.accept(
                    m.addMap(
                        "dials",
                        Object.class,
                        p -> p.knobs.keySet(),
                        (p, key) -> p.knobs.get(key)))));
  }

  private AdapterHost withWritableMap() {
    return withMap(
        map ->
            map.setter(
                    (p, key, value) -> {
                      if (value.equals("jam")) {
                        throw new IllegalStateException("jammed");
                      }
                      p.knobs.put(key, value);
                    })
                .entryType((p, key) -> p.knobs.get(key).getClass())
                .require((p, key, value) -> !value.equals(11), "goes to 10"));
  }

  @Test
  void anAddedMapReadsLikeAnyMap() {
    var host = withMap(map -> map.describe("the dials"));
    assertThat(host.rows("xs | select dials[\"gain\"] dials.label dials.count() dials"))
        .isEqualTo("1|main|2|{gain:1,label:main}");
    assertThat(host.rows("xs | get dials | select key value")).isEqualTo("gain|1; label|main");
    assertThat(host.engine().schema("Panel"))
        .contains("dials Dictionary<string, object>", "the dials");
    assertThat(host.change("xs | set dials.gain = 2")).contains("readonly-member");
  }

  @Test
  void aQuickKeyTestSparesListingTheKeys() {
    var host =
        AdapterHost.of(
            panel,
            editing(
                Panel.class,
                m ->
                    m.addMap(
                            "lengths",
                            int.class,
                            p -> {
                              throw new AssertionError("listed");
                            },
                            (p, key) -> key.length())
                        .hasKey((p, key) -> true)));
    assertThat(host.rows("xs | select lengths[\"four\"]")).isEqualTo("4");
  }

  @Test
  void anEntryIsConvertedToItsOwnTypeAndUndone() {
    var host = withWritableMap();
    host.apply("xs | set dials[\"gain\"] = 5");
    host.apply("xs | get dials | where key == \"label\" | set value = \"aux\"");
    assertThat(panel.knobs).isEqualTo(Map.of("gain", 5, "label", "aux"));
    host.engine().history().undo();
    host.engine().history().undo();
    assertThat(panel.knobs).isEqualTo(Map.of("gain", 1, "label", "main"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "dials.gain = \"loud\"; coercion-failed",
        "dials.gain = 11; invalid-value",
        "dials.treble = 1; invalid-value",
        "dials.gain = 2, dials.label = \"jam\"; coercion-failed",
        "dials = {gain: 2}; readonly-member"
      })
  void aRefusedEntryLeavesTheMapAsItWas(String assignments, String code) {
    assertThat(withWritableMap().change("xs | set " + assignments)).startsWith("error " + code);
    assertThat(panel.knobs).isEqualTo(Map.of("gain", 1, "label", "main"));
  }

  private static void addBeep(MemberTable<Panel> m) {
    m.method(
            "beep",
            String.class,
            (p, call) -> {
              String sound = call.<String>get("tone").repeat(call.<Integer>get("times"));
              p.log.add(sound);
              call.undoable(() -> p.log.remove(sound), () -> p.log.add(sound));
              return sound;
            })
        .parameter("tone", String.class)
        .optional("times", int.class, 2)
        .require((p, arguments) -> arguments.<Integer>get("times") < 5, "at most 4 times")
        .describe("makes a sound");
  }

  @Test
  void anAddedMethodTakesDefaultsAndNamedArgumentsAndIsUndone() {
    var host = AdapterHost.of(panel, editing(Panel.class, AdapterMapsAndMethodsTest::addBeep));
    assertThat(host.change("xs | call beep(\"a\")")).endsWith("|aa");
    host.apply("xs | call BEEP({times: 3, tone: \"b\"})");
    assertThat(panel.log).containsExactly("aa", "bbb");
    host.engine().history().undo();
    assertThat(panel.log).containsExactly("aa");
    assertThat(host.engine().schema("Panel")).contains("beep(string tone", "makes a sound");
  }

  @Test
  void wrongArgumentsAndReadRequestsNeverRunAMethod() {
    var host = AdapterHost.of(panel, editing(Panel.class, AdapterMapsAndMethodsTest::addBeep));
    assertThat(host.change("xs | call beep(\"a\", 5)"))
        .contains("invalid-value", "at most 4 times");
    assertThat(host.change("xs | call beep(1)")).contains("coercion-failed", "tone");
    assertThat(host.read("xs | call beep(\"a\")")).contains("permission-denied");
    assertThat(host.read("xs | select $.beep(\"a\")")).startsWith("error");
    assertThat(panel.log).isEmpty();
  }

  @Test
  void theSameNameAndParameterCountReplacesAMethod() {
    var host =
        AdapterHost.of(
            panel,
            editing(
                Panel.class,
                m -> {
                  m.method("wipe", p -> p.log.add("gentle"));
                  m.method("wipe", void.class, (p, call) -> p.log.add("hard"))
                      .parameter("force", int.class);
                }));
    host.apply("xs | call wipe(); xs | call wipe(1)");
    assertThat(panel.log).containsExactly("gentle", "hard");
  }

  @Test
  void existingMethodsAreAllowedAndWithdrawnByName() {
    var host =
        AdapterHost.of(
            panel, editing(Panel.class, m -> m.allowMethods("reset").hideMethods("wipe")));
    host.apply("xs | call reset()");
    assertThat(host.change("xs | call wipe()")).contains("permission-denied");
    assertThat(panel.log).containsExactly("reset");
  }
}
