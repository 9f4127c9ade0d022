package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.annotation.RqlHidden;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.result.Code;

class MembersTest {
  record Lot(String isbn, int target, String getaway) {}

  @Test
  void recordComponentsKeepTheirExactNames() {
    assertThat(Sample.of(new Lot("a", 1, "b")).members())
        .containsExactly("isbn", "target", "getaway");
    assertThat(Sample.of(new Lot("a", 1, "b")).lines("xs | select isbn target"))
        .containsExactly("a|1");
  }

  static class Fan {
    private int rpm = 300;
    private boolean halted;

    public int rpm() {
      return rpm;
    }

    public Fan rpm(int rpm) {
      this.rpm = rpm;
      return this;
    }

    public boolean halt() {
      halted = true;
      return true;
    }
  }

  @Test
  void onlyAFieldMakesAMethodAnAccessor() {
    var fan = new Fan();
    assertThat(Sample.of(fan).cell("rpm")).isEqualTo("300");
    assertThat(Sample.of(fan).codes("xs | select halt")).containsExactly(Code.UNKNOWN_MEMBER);
    assertThat(Sample.of(fan).run("xs | select n = $.halt()").ok()).isFalse();
    assertThat(fan.halted).isFalse();
  }

  static class Desk {
    public static int shared = 1;
    private final List<String> jobs = List.of("a", "b");
    private boolean isOpen = true;

    public List<String> getJobs() {
      return jobs;
    }

    public boolean hasJobs() {
      return true;
    }

    public boolean isOpen() {
      return isOpen;
    }

    public void setOpen(boolean open) {
      isOpen = open;
    }

    public static int getTotal() {
      return 1;
    }

    public int getAt(int index) {
      return index;
    }

    public void getReady() {}

    public int getaway() {
      return 1;
    }

    public String isolate() {
      return "";
    }
  }

  @Test
  void methodsThatOnlyLookLikeGettersAreNoMembers() {
    assertThat(Sample.of(new Desk()).members()).hasSize(2).startsWith("jobs");
    assertThat(Sample.of(new Desk()).cell("[jobs.count(), open]")).isEqualTo("[2,true]");
  }

  abstract static class Holder<T> {
    public int base = 1;

    public abstract T getContent();

    public int getZone() {
      return 9;
    }
  }

  public static class Box extends Holder<String> {
    private final String content = "nut";
    public int size = 2;

    @Override
    public String getContent() {
      return content;
    }

    public int getArea() {
      return 4;
    }
  }

  @Test
  void membersFollowTheirFieldsAndBridgesNeitherDoubleNorHideOne() {
    Sample box = Sample.of(new Box());
    assertThat(box.members()).containsExactly("base", "content", "size", "area", "zone");
    assertThat(box.lines("xs | select content zone")).containsExactly("nut|9");
  }

  static class Shelf {
    public Map.Entry<String, Integer> top = Map.entry("nut", 4);
    public Object unmodifiable = Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 1)));
    public Object anonymous =
        new Object() {
          public final int size = 3;
        };
  }

  @Test
  void hiddenClassesAreReadWithoutOpeningModules() {
    assertThat(
            Sample.of(new Shelf())
                .lines("xs | select top.key top.value unmodifiable.a anonymous.size"))
        .containsExactly("nut|4|1|3");
  }

  interface Seat {
    int getRow();
  }

  private static Object seat(int row) {
    return Proxy.newProxyInstance(
        Seat.class.getClassLoader(),
        new Class<?>[] {Seat.class},
        (proxy, method, arguments) -> {
          assertThat(method.getName()).isEqualTo("getRow");
          return row;
        });
  }

  @Test
  void aProxyHasItsInterfacesNameAndMembers() {
    Sample seats = Sample.of(seat(1), seat(2));
    assertThat(seats.lines("xs | distinct | select $type row")).containsExactly("Seat|1", "Seat|2");
    assertThat(seats.members()).containsExactly("row");
  }

  static class Vault {
    private int closed = 1;
    @RqlInclude private int included = 2;
    @RqlHidden public int hidden = 3;
  }

  @Test
  void privateFieldsNeedAnAnnotationAnAdapterOrThePolicy() {
    List<Vault> vault = List.of(new Vault());
    var policy = AccessPolicy.defaults().includeFields(field -> field.getName().equals("closed"));
    var adapter =
        new TypeAdapter<Vault>(Vault.class) {
          @Override
          public void members(MemberTable<Vault> members) {
            members.include(field -> field.getName().equals("closed")).hide("included");
          }
        };
    assertThat(Sample.over(vault).members()).containsExactly("included");
    assertThat(Sample.over(vault, b -> b.access(policy)).members())
        .containsExactly("closed", "included");
    assertThat(Sample.over(vault, b -> b.adapter(adapter)).members()).containsExactly("closed");
  }

  static class Dispenser {
    public int size = 1;
    private int dispensed;

    public Dispenser getNext() {
      dispensed++;
      return new Dispenser();
    }
  }

  @Test
  void aGetterWithoutAFieldRunsOnlyWhenNamed() {
    var dispenser = new Dispenser();
    Sample sample = Sample.of(dispenser);
    for (String rest :
        List.of(
            "",
            "| recurse",
            "| describe",
            "| distinct",
            "| select nxt",
            "| where $ is Nope",
            "| select r = ref(\"Dispenser#9\")")) {
      sample.run("xs " + rest);
    }
    sample.engine().schema();
    assertThat(dispenser.dispensed).isZero();
    assertThat(sample.cell("next.size")).isEqualTo("1");
    assertThat(dispenser.dispensed).isOne();
  }

  static class Dial {
    public int free;
    public final int fixed = 1;
    private int guarded;
    private int shown;

    public int getGuarded() {
      return guarded;
    }

    public void setGuarded(int guarded) {
      this.guarded = guarded;
    }

    public int getShown() {
      return shown;
    }
  }

  @Test
  void aSetterOrAFieldThatIsNotFinalMakesAMemberWritable() {
    assertThat(Sample.over(new Dial(), b -> b.mutations(true)).engine().schema("Dial"))
        .contains("{free int, fixed int ro, guarded int, shown int ro}");
  }

  record Link(int value, Link next) {
    static Link chain(int length, int last) {
      return length == 0 ? new Link(last, null) : new Link(0, chain(length - 1, last));
    }
  }

  @Test
  void everyComponentOfARecordCountsAtAnyDepth() {
    Sample links = Sample.of(Link.chain(12, 1), Link.chain(12, 2), Link.chain(12, 1));
    assertThat(links.value("xs | distinct | count")).isEqualTo(2L);
    assertThat(links.value("xs | first | recurse max-depth=16 | count")).isEqualTo(13L);
    assertThat(
            Sample.of(List.of(Link.chain(12, 1), Link.chain(12, 2), Link.chain(12, 1)))
                .cell("[$[0] == $[1], $[0] == $[2]]"))
        .isEqualTo("[false,true]");
  }

  record Order(long id, int total) {}

  @Test
  void aRecordWithAnIdIsAnObject() {
    assertThat(Sample.of(new Order(7, 1)).cell("$")).isEqualTo("Order#7");
    assertThat(Sample.of(new Link(7, null)).cell("$")).isEqualTo("{value:7,next:null}");
  }

  static class Vec {
    public int x;

    Vec(int x) {
      this.x = x;
    }
  }

  @Test
  void anAdapterMakesAMutableClassAStruct() {
    var struct =
        new TypeAdapter<Vec>(Vec.class) {
          @Override
          public Nature nature() {
            return Nature.STRUCT;
          }
        };
    List<Vec> twins = List.of(new Vec(1), new Vec(1));
    assertThat(Sample.over(twins).value("xs | distinct | count")).isEqualTo(2L);
    assertThat(Sample.over(twins, b -> b.adapter(struct)).value("xs | distinct | count"))
        .isEqualTo(1L);
  }

  static class LazyVec extends Vec {
    private final Vec target;

    LazyVec(Vec target) {
      super(0);
      this.target = target;
    }
  }

  @Test
  void aProxyReadsAsItsTargetOrAsNotLoaded() {
    var lazy =
        new TypeAdapter<LazyVec>(LazyVec.class) {
          @Override
          public boolean isLoaded(LazyVec proxy) {
            return proxy.target != null;
          }

          @Override
          public Object proxyTarget(LazyVec proxy) {
            return proxy.target;
          }
        };
    Sample sample =
        Sample.over(
            List.of(Map.of("on", new LazyVec(new Vec(5)), "off", new LazyVec(null))),
            b -> b.adapter(lazy));
    assertThat(sample.cell("[on.$type, on.x]")).isEqualTo("[Vec,5]");
    assertThat(sample.table("xs | select off off.x"))
        .contains("error(unsupported)|error(unsupported)", "not loaded");
    assertThat(sample.run("xs | where off is null | count").value()).isEqualTo(0L);
  }
}
