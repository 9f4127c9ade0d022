package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A write inside an immutable value stores a changed copy of it. */
class ImmutableWritesTest {
  record Rec(int id, String city, int zip) {}

  @lombok.Value
  @lombok.Builder
  public static class Built {
    String city;
    int zip;
  }

  @lombok.Value
  public static class Noted {
    String city;
    List<String> notes = new ArrayList<>();
  }

  @lombok.Data
  @lombok.AllArgsConstructor
  public static class Mixed {
    private final String city;
    private int zip;
  }

  @lombok.AllArgsConstructor
  @lombok.Getter
  public static class Service {
    private final String city;
  }

  public static class Person {
    public Rec rec = new Rec(1, "Oslo", 1);
    public Town kotlin = new Town("Oslo", 1);
    public Models.LombokTown lombok = new Models.LombokTown("Oslo", 1);
    public Built built = Built.builder().city("Oslo").zip(1).build();

    @SuppressWarnings("AutoValueSubclassLeaked") // The model has no factory.
    public Models.AutoTown auto = new AutoValue_Models_AutoTown("Oslo", 1);

    public List<Rec> recs = new ArrayList<>(List.of(rec));
    public List<Town> fixed = List.of(kotlin);
    public Map<String, Town> byName = new HashMap<>(Map.of("a", kotlin));
    public final Town born = kotlin;
    public Noted noted = new Noted("Oslo");
    public Mixed mixed = new Mixed("Oslo", 1);
    public Service service = new Service("Oslo");
  }

  private final Person person = new Person();
  private final Engines engines = Engines.of(person);

  @ParameterizedTest
  @ValueSource(
      strings = {"rec", "kotlin", "lombok", "built", "auto", "recs[0]", "fixed[0]", "byName.a"})
  void aChangedCopyIsStoredAndUndone(String path) {
    String both = "xs | select %s.city %<s.zip".formatted(path);
    assertThat(engines.change("xs | set %s.city = 'Bergen'".formatted(path)))
        .contains(path + ".city|Oslo|Bergen");
    assertThat(engines.row(both)).isEqualTo("Bergen|1");
    engines.change("xs | set %s.city = 'Bodø', %<s.zip = 8".formatted(path));
    assertThat(engines.row(both)).isEqualTo("Bodø|8");
    assertThat(person.born).isEqualTo(new Town("Oslo", 1));
    engines.engine().history().undo();
    engines.engine().history().undo();
    assertThat(engines.row(both)).isEqualTo("Oslo|1");
  }

  @Test
  void kotlinsValueClassesSurviveTheCopy() {
    Engines store = Engines.of(new Store());
    assertThat(store.change("xs | set batch.home.city = 'x', batch.sku = 'B-2'"))
        .startsWith("2 results");
    assertThat(store.row("xs | get batch | select sku units home.city"))
        .isEqualTo("B-2|4000000000|x");
    assertThat(store.change("xs | set batch.sku = ''")).contains("a code is not empty");
  }

  @Test
  void whatNoCopyCanMakeTrueIsRefused() {
    assertThat(engines.change("xs | set born.city = 'x'")).contains("born has no setter");
    assertThat(engines.change("xs | set rec.id = 2")).contains("is the identity");
    assertThat(engines.change("xs | get recs | set zip = 2")).contains("through what holds it");
    assertThat(engines.change("xs | set service.city = 'x'")).contains("readonly-member");
    assertThat(engines.change("xs | set mixed.zip = 2, mixed.city = 'x'"))
        .contains("two statements");
    person.noted.getNotes().add("keep");
    assertThat(engines.change("xs | set noted.city = 'x'")).contains("would lose its field notes");
  }

  @Test
  void aSetterStillWritesInPlace() {
    Mixed before = person.mixed;
    engines.change("xs | set mixed.zip = 2");
    assertThat(before.getZip()).isEqualTo(2);
  }
}
