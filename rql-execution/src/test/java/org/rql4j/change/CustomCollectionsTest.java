package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.annotation.RqlCallable;

/** Collection classes of the host's own, of which the engine cannot make true copies. */
class CustomCollectionsTest {
  public static final class Bag extends ArrayList<String> {
    private static final long serialVersionUID = 1;

    Bag(String first) {
      super(List.of(first));
    }
  }

  public static final class Index extends HashMap<String, Integer> {
    private static final long serialVersionUID = 1;
    final ArrayList<String> arrivals = new ArrayList<>();

    @Override
    public Integer put(String key, Integer value) {
      arrivals.add(key);
      return super.put(key, value);
    }
  }

  public static final class Porter {
    public Bag left = new Bag("l");
    public Bag right = new Bag("r");
    public Bag[] cart = {new Bag("c")};
    public Index index = new Index();
    private final List<Bag> shelf = new ArrayList<>(List.of(new Bag("s")));

    public List<Bag> getShelf() {
      return shelf;
    }

    public void setShelf(List<Bag> bags) {
      shelf.clear();
      shelf.addAll(bags);
    }

    @RqlCallable
    public boolean carries(Bag bag) {
      return bag == left;
    }
  }

  private final Porter porter = new Porter();
  private final Engine engine = over(porter);

  @ParameterizedTest
  @ValueSource(strings = {"right = left", "cart[0] = left", "shelf = [left]"})
  void oneIsNeverGivenASecondOwner(String assignment) {
    assertThat(refusal(engine, "x | set " + assignment))
        .contains("coercion-failed", "cannot be copied");
  }

  @Test
  void aMethodIsPassedTheCollectionItself() {
    assertThat(change(engine, "x | call carries(left)"))
        .singleElement()
        .asString()
        .endsWith("|true");
  }

  @Test
  void undoBringsBackTheirOwnClass() {
    change(engine, "x | set shelf = [], cart = [], left = null, right[0] = 'x'");
    assertThat(engine.history().undo().diagnostics()).isEmpty();
    assertThat(List.<Object>of(porter.shelf.get(0), porter.cart[0], porter.left, porter.right))
        .hasOnlyElementsOfType(Bag.class)
        .containsExactly(List.of("s"), List.of("c"), List.of("l"), List.of("r"));
  }

  @SuppressWarnings("IdentityHashMapUsage") // The declaration is meant to hide the kind.
  public static final class Tally {
    private Map<Object, Integer> counts = new IdentityHashMap<>();

    public Map<Object, Integer> getCounts() {
      return new IdentityHashMap<>(counts);
    }

    public void setCounts(Map<Object, Integer> counts) {
      this.counts = counts;
    }
  }

  @Test
  void anIdentityMapKeepsItsEqualKeysWhenItIsEditedAsACopy() {
    var tally = new Tally();
    tally.counts.put(LocalDate.of(2020, 1, 1), 1);
    tally.counts.put(LocalDate.of(2020, 1, 1), 2);
    change(over(tally), "x | set counts[7] = 3");
    assertThat(tally.counts.values()).containsExactlyInAnyOrder(1, 2, 3);
  }

  @Test
  void aNewMapSharesNoFieldWithTheOneItReplaces() {
    Index old = porter.index;
    old.put("a", 1);
    change(engine, "x | set index = {b: 2}");
    assertThat(old.arrivals).containsExactly("a");
    assertThat(porter.index.arrivals).containsExactly("b");
  }
}
