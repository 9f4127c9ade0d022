package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;

/** A stored value has the type that the host's code expects, also where Java has erased it. */
class DeclaredTypesTest {
  public static class Holder<T> {
    public T value;
    public List<T> past = new ArrayList<>();
  }

  public static class Tagged<K, V> extends Holder<V> {}

  public static final class Panel {
    public Holder<Short> inner = new Tagged<String, Short>();
    public Holder<?> wild = inner;
    public Holder<Object> any = new Holder<>();
    public List<Holder<Short>> all = List.of(inner);
    public Optional<Holder<Short>> maybe = Optional.of(inner);
    public AtomicReference<Holder<Short>> current = new AtomicReference<>(inner);
    public Holder<Holder<Short>> outer = new Holder<>();

    {
      outer.value = inner;
    }
  }

  private final Panel panel = new Panel();
  private final Engine engine = over("x", panel).source("bare", () -> panel.inner).build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set inner.value",
        "set all[0].value",
        "set maybe.value",
        "set current.value",
        "set outer.value.value",
        "get inner | set value",
        "get all | set value"
      })
  void theDeclarationOnTheWayGivesTheType(String stages) {
    assertThat(refusal(engine, "x | " + stages + " = 'five'")).contains("coercion-failed");
    change(engine, "x | " + stages + " = 5");
    assertThat((Object) panel.inner.value).isEqualTo((short) 5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bare | set ", "x | set wild."})
  void withoutADeclarationTheOldValueGivesIt(String start) {
    assertThat(refusal(engine, start + "value = 5")).contains("its type is a parameter");
    panel.inner.value = Short.valueOf("1");
    panel.inner.past.add((short) 1);
    assertThat(refusal(engine, start + "value = 'five'")).contains("coercion-failed");
    assertThat(refusal(engine, start + "past[0] = 'five'")).contains("coercion-failed");
    assertThat(refusal(engine, start + "past = ['five']")).contains("coercion-failed");
    change(engine, start + "value = 5");
    change(engine, start + "past = [6]");
    assertThat((Object) panel.inner.value).isEqualTo((short) 5);
    assertThat(panel.inner.past).containsExactly((short) 6);
  }

  @Test
  void aHolderOfObjectsTakesAnything() {
    change(engine, "x | set any.value = 5");
    change(engine, "x | set any.value = 'five'");
    assertThat(panel.any.value).isEqualTo("five");
  }
}
