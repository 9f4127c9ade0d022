package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.ValueHooks;

class AdapterObjectsTest {
  static class Unit {
    public String name;
    public Unit friend;
    public List<Unit> squad = new ArrayList<>();
    private boolean dead;

    Unit(String name) {
      this.name = name;
    }

    public int getRank() {
      if (dead) {
        throw new AssertionError("a getter of a destroyed object ran");
      }
      return 1;
    }

    public void setName(String name) {
      this.name = name;
    }
  }

  static final class StandIn extends Unit {
    private Unit target;
    private int writes;

    StandIn() {
      super(null);
    }

    @Override
    public void setName(String name) {
      writes++;
      target.name = name;
    }
  }

  private final Unit ann = new Unit("ann");
  private final Unit bob = new Unit("bob");
  private final Unit offstage = new Unit("cy");

  private final TypeAdapter<Unit> units =
      new TypeAdapter<>(Unit.class) {
        @Override
        public Object id(Unit unit) {
          return unit.name;
        }

        @Override
        public Unit resolve(String typeName, String id) {
          return Map.of("bob", bob, "cy", offstage).get(id);
        }

        @Override
        public Boolean isAlive(Unit unit) {
          return !unit.dead;
        }
      };

  private final TypeAdapter<StandIn> standIns =
      new TypeAdapter<>(StandIn.class) {
        @Override
        public boolean isLoaded(StandIn proxy) {
          return proxy.target != null;
        }

        @Override
        public Object proxyTarget(StandIn proxy) {
          return proxy.target;
        }
      };

  private final AdapterHost host = AdapterHost.ofAll(List.of(ann, bob), units);

  @Test
  void anAdapterSuppliesIdsAndFindsObjectsThatNoSourceHolds() {
    assertThat(host.rows("xs | select $ref")).isEqualTo("Unit#ann; Unit#bob");
    assertThat(host.rows("ref(\"Unit#cy\", \"Unit#ann\") | select name")).isEqualTo("cy; ann");
    assertThat(host.read("ref(\"Unit#nobody\")")).contains("stale-ref");
  }

  @Test
  void aDestroyedObjectIsNullWhereverItIsFound() {
    ann.friend = bob;
    ann.squad.add(bob);
    bob.dead = true;
    assertThat(
            host.rows(
                "xs | select name, gone = (friend == null), friend.rank, squad.count(), squad"))
        .isEqualTo("ann|true|null|1|[null]");
    assertThat(host.rows("xs | get squad | count")).isEqualTo("0");
    assertThat(host.read("ref(\"Unit#bob\")")).contains("stale-ref");
    host.apply("xs | set friend = ref(\"Unit#cy\")");
    assertThat(ann.friend).isSameAs(offstage);
    assertThat(bob.friend).isNull();
  }

  @Test
  void aTypeWithAnIdentityAdapterIsNeverBuiltFromALiteral() {
    assertThat(host.change("xs | set friend = {name: \"new\"}"))
        .contains("coercion-failed", "ref(");
  }

  @Test
  void aProxyIsReadThroughItsTargetAndWrittenThroughItself() {
    var proxy = new StandIn();
    proxy.target = bob;
    var proxied = AdapterHost.of(proxy, standIns);
    assertThat(proxied.rows("xs | select $type name")).isEqualTo("Unit|bob");
    proxied.apply("xs | set name = \"rob\"");
    assertThat(bob.name).isEqualTo("rob");
    assertThat(proxy.writes).isOne();
  }

  @Test
  void aValueThatIsNotLoadedIsLeftUntouched() {
    ann.friend = new StandIn();
    ann.friend.dead = true;
    assertThat(AdapterHost.of(ann, standIns).read("xs | select name friend.rank"))
        .contains("ann|error(")
        .doesNotContain("destroyed");
  }

  static class Tool {
    public int size;
    Object owner;
  }

  public static final class Saw extends Tool {
    public int teeth;
  }

  static final class Bench {
    public Tool tool;
  }

  private static TypeAdapter<Tool> tools(LiteralKind kind) {
    return new TypeAdapter<>(Tool.class) {
      @Override
      public LiteralKind literalKind() {
        return kind;
      }

      @Override
      public Tool create(Class<?> type, Object outer) {
        Tool tool = type == Saw.class ? new Saw() : new Tool();
        tool.owner = outer;
        return tool;
      }
    };
  }

  @Test
  void aFactoryMakesTheInstanceForItsOuterObject() {
    var bench = new Bench();
    AdapterHost.of(bench, tools(LiteralKind.INSTANCED)).apply("xs | set tool = {size: 3}");
    assertThat(bench.tool.size).isEqualTo(3);
    assertThat(bench.tool.owner).isSameAs(bench);
  }

  @Test
  void theHostOverrulesTheLiteralKindOfAnAdapter() {
    var bench = new Bench();
    assertThat(AdapterHost.of(bench, tools(LiteralKind.ENGINE)).change("xs | set tool = {size: 3}"))
        .contains("coercion-failed");
    ValueHooks permissive =
        new ValueHooks() {
          @Override
          public Boolean mayConstruct(Class<?> type) {
            return true;
          }
        };
    new AdapterHost(
            AdapterHost.builder(List.of(bench), tools(LiteralKind.ENGINE))
                .changes(ChangePolicy.defaults().withValueHooks(permissive))
                .build())
        .apply("xs | set tool = {size: 3}");
    assertThat(bench.tool.size).isEqualTo(3);
  }

  @Test
  void aLiteralPicksAKnownSubtypeByEitherName() {
    var bench = new Bench();
    assertThat(AdapterHost.of(bench).change("xs | set tool = {\"$type\": \"Saw\"}"))
        .contains("coercion-failed");
    var known =
        AdapterHost.with(List.of(bench), c -> c.addTypes(Saw.class).nameType(Saw.class, "Cutter"));
    known.apply("xs | set tool = {\"$type\": \"Saw\", teeth: 8}");
    known.apply("xs | set tool = {\"$type\": \"Cutter\", teeth: tool.teeth + 1}");
    assertThat(((Saw) bench.tool).teeth).isEqualTo(9);
  }

  @Test
  void theHostLooksUpASubtypeThatTheEngineDoesNotKnow() {
    var bench = new Bench();
    ValueHooks lookup =
        new ValueHooks() {
          @Override
          public Class<?> subtype(Class<?> target, String name) {
            return name.equals("ripper") ? Saw.class : Bench.class;
          }
        };
    var hooked =
        new AdapterHost(
            AdapterHost.builder(List.of(bench))
                .changes(ChangePolicy.defaults().withValueHooks(lookup))
                .build());
    assertThat(hooked.change("xs | set tool = {\"$type\": \"table\"}")).contains("coercion-failed");
    hooked.apply("xs | set tool = {\"$type\": \"ripper\"}");
    assertThat(bench.tool).isInstanceOf(Saw.class);
  }

  record Dimmer(int[] level) {}

  static final class Lamp {
    private final int[] level = {1};

    public Dimmer getDimmer() {
      return new Dimmer(level);
    }
  }

  @Test
  void aHandleIsWrittenLiveThoughItsOwnerHasNoSetter() {
    var lamp = new Lamp();
    var lamps =
        AdapterHost.of(
            lamp,
            new TypeAdapter<Dimmer>(Dimmer.class) {
              @Override
              public Nature nature() {
                return Nature.HANDLE;
              }

              @Override
              public void members(MemberTable<Dimmer> m) {
                m.add("percent", int.class, d -> d.level[0]).setter((d, v) -> d.level[0] = v);
              }
            });
    lamps.apply("xs | set dimmer.percent = 40");
    lamps.apply("xs | get dimmer | set percent = percent + 2");
    assertThat(lamp.level).containsExactly(42);
  }
}
