package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;

class AdapterOrderTest {
  interface Named {}

  interface Priced {}

  interface Discounted extends Priced {}

  interface Holder<T> {}

  static class Box<T> {
    public String label = "box";
  }

  static class Crate extends Box<String> implements Named, Discounted, Holder<String> {}

  static class Bin extends Box<Integer> {}

  /** Encodes every value as its own tag. */
  static final class Tag<T> extends TypeAdapter<T> {
    private final String tag;
    private int priority;

    Tag(Class<? super T> type, String tag) {
      super(type);
      this.tag = tag;
    }

    Tag(TypeRef<T> type, String tag) {
      super(type);
      this.tag = tag;
    }

    Tag<T> at(int priority) {
      this.priority = priority;
      return this;
    }

    @Override
    public int priority() {
      return priority;
    }

    @Override
    public Object encode(T value, Kernel kernel) {
      return tag == null
          ? null
          : tag + ">" + (kernel.encode(value) instanceof String next ? next : "built-in");
    }
  }

  private static String orderOn(Object item, TypeAdapter<?>... adapters) {
    return (String) AdapterHost.of(item, adapters).engine().execute("xs").items().get(0);
  }

  @Test
  void classesComeBeforeInterfacesAndClosedTypesBeforeTheirFamily() {
    assertThat(
            orderOn(
                new Crate(),
                new Tag<>(Object.class, "Object"),
                new Tag<>(Holder.class, "Holder"),
                new Tag<>(Named.class, "Named"),
                new Tag<>(Box.class, "Box"),
                new Tag<>(new TypeRef<Box<String>>() {}, "Box<String>"),
                new Tag<>(Crate.class, "Crate")))
        .isEqualTo("Crate>Box<String>>Box>Named>Holder>Object>built-in");
  }

  @Test
  void aClosedTypeLeavesTheRestOfItsFamilyAlone() {
    assertThat(
            orderOn(
                new Bin(),
                new Tag<>(new TypeRef<Box<String>>() {}, "text"),
                new Tag<>(new TypeRef<Box<? extends Number>>() {}, "number")))
        .isEqualTo("number>built-in");
  }

  static class Shelf extends Box<List<Integer>> {}

  @Test
  void aClosedTypeIsMatchedInItsNestedArgumentsToo() {
    assertThat(
            orderOn(
                new Shelf(),
                new Tag<>(new TypeRef<Box<List<String>>>() {}, "texts"),
                new Tag<>(new TypeRef<Box<List<Integer>>>() {}, "numbers"),
                new Tag<>(new TypeRef<Box<List<?>>>() {}, "lists")))
        .isEqualTo("numbers>lists>built-in");
  }

  @Test
  void aLowerBoundIsHonoured() {
    assertThat(
            orderOn(
                new Bin(),
                new Tag<>(new TypeRef<Box<? super String>>() {}, "text"),
                new Tag<>(new TypeRef<Box<? super Integer>>() {}, "number")))
        .isEqualTo("number>built-in");
  }

  @Test
  void unrelatedInterfacesGoByPriorityThenByRegistration() {
    assertThat(
            orderOn(
                new Crate(), new Tag<>(Priced.class, "Priced"), new Tag<>(Named.class, "Named")))
        .isEqualTo("Priced>Named>built-in");
    assertThat(
            orderOn(
                new Crate(),
                new Tag<>(Priced.class, "Priced"),
                new Tag<>(Named.class, "Named").at(1)))
        .isEqualTo("Named>Priced>built-in");
  }

  @Test
  void noPriorityOutranksAMoreSpecificType() {
    assertThat(
            orderOn(
                new Crate(),
                new Tag<>(Priced.class, "Priced").at(9),
                new Tag<>(Discounted.class, "Discounted"),
                new Tag<>(Box.class, "Box").at(9),
                new Tag<>(Crate.class, "Crate")))
        .isEqualTo("Crate>Box>Discounted>Priced>built-in");
  }

  @Test
  void noAnswerPassesTheQuestionOn() {
    assertThat(orderOn(new Crate(), new Tag<>(Crate.class, null), new Tag<>(Box.class, "Box")))
        .isEqualTo("Box>built-in");
  }

  @Test
  void theHostComesBeforeAModule() {
    Engine engine =
        AdapterHost.builder(List.of(new Bin()), new Tag<>(Bin.class, "host"))
            .module(c -> c.addAdapter(new Tag<>(Bin.class, "module")))
            .build();
    assertThat(engine.execute("xs").items()).containsExactly("host>module>built-in");
  }

  @Test
  void aFactoryIsAskedOnlyAboutTypesThatQueriesMeet() {
    var asked = new ArrayList<Class<?>>();
    var host =
        AdapterHost.with(
            List.of(new Bin()),
            c ->
                c.addAdapters(
                    type -> {
                      asked.add(type);
                      return type == Box.class ? new Tag<>(Box.class, "made") : null;
                    }));
    assertThat(asked).isEmpty();
    assertThat(host.engine().execute("xs").items()).containsExactly("made>built-in");
  }

  @Test
  void aSubclassHasTheLastWordOnMembers() {
    var host =
        AdapterHost.ofAll(
            List.of(new Crate(), new Bin()),
            editing(Crate.class, m -> m.add("size", int.class, c -> 2)),
            editing(Box.class, m -> m.add("size", int.class, b -> 1)));
    assertThat(host.rows("xs | select size")).isEqualTo("2; 1");
  }

  @Test
  void explainPrintsTheOrderAndAdaptersListsTheRegistration() {
    var named = new Tag<>(Named.class, "").at(3);
    var box = new Tag<>(Box.class, "");
    Engine engine = AdapterHost.of(new Crate(), named, box).engine();

    assertThat(engine.explain(Crate.class).lines())
        .containsExactly(
            "1. " + Tag.class.getName() + " for " + Box.class.getName(),
            "2. " + Tag.class.getName() + " for " + Named.class.getName() + ", priority 3");
    assertThat(engine.explain(getClass())).startsWith("no adapter applies");
  }

  @Test
  void adaptersBelongToOneEngine() {
    assertThat(
            AdapterHost.of(new Bin(), editing(Bin.class, m -> m.hide("label")))
                .read("xs | select label"))
        .contains("unknown-member");
    assertThat(AdapterHost.of(new Bin()).rows("xs | select label")).isEqualTo("box");
  }
}
