package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.module.HostFunction;
import org.rql4j.result.TypeDescriptor;

/** Writes into the shapes that real Java classes have. */
class JavaWritesTest {
  public static final class Fan {
    private int rpm;
    int writes;

    public int rpm() {
      return rpm;
    }

    public Fan rpm(int rpm) {
      this.rpm = rpm;
      writes++;
      return this;
    }
  }

  @Test
  void aFluentSetterRuns() {
    var fan = new Fan();
    change(over(fan), "x | set rpm = 900");
    assertThat(List.of(fan.rpm, fan.writes)).containsExactly(900, 1);
  }

  public static final class Values {
    public BigDecimal due = new BigDecimal("0.10");
    public long serial;
    public float ratio;
    public char grade = 'a';
    public LocalDate day;
    public Object any = 1;
    public Optional<Shop.Size> size = Optional.of(new Shop.Size(1, 2));
    public final AtomicLong sold = new AtomicLong(4);
    public final AtomicReference<Shop.Size> latest = new AtomicReference<>(new Shop.Size(1, 2));
    public final Map<String, AtomicInteger> hits = new HashMap<>();
    public final LongAdder total = new LongAdder();
    private String nickname = "Al";

    public Optional<String> getNickname() {
      return Optional.ofNullable(nickname);
    }

    public void setNickname(String nickname) {
      this.nickname = nickname;
    }
  }

  @Test
  void numbersKeepEveryDigit() {
    var values = new Values();
    change(
        over(values),
        "x | where due == 0.1 | set due = 123456789012345678.91, serial = 9007199254740993, any = 2");
    assertThat(values.due).isEqualTo("123456789012345678.91");
    assertThat(values.serial).isEqualTo(9007199254740993L);
    assertThat(values.any).isEqualTo(2);
    assertThat(refusal(over(values), "x | set ratio = 1e300")).contains("expected float");
  }

  @Test
  void scalarsAreWrittenFromText() {
    var values = new Values();
    change(over(values), "x | set grade = 'b', day = '2032-02-29'");
    assertThat(values.grade).isEqualTo('b');
    assertThat(values.day).isEqualTo("2032-02-29");
    assertThat(refusal(over(values), "x | set grade = 'bb'")).contains("one character");
  }

  @Test
  void wrappersTakeTheirContentAndAtomicsStayInPlace() {
    var values = new Values();
    var hits = new AtomicInteger();
    values.hits.put("a", hits);
    Engine engine = over(values);
    change(
        engine,
        "x | set size.width = 7, sold = sold + 1, latest.height = 9, nickname = null, hits.a = 3, hits.b = 4");
    assertThat(values.size).contains(new Shop.Size(7, 2));
    assertThat(values.latest).hasValue(new Shop.Size(1, 9));
    assertThat(values.sold).hasValue(5);
    assertThat(hits).hasValue(3);
    assertThat(values.hits.get("b")).hasValue(4);
    assertThat(values.nickname).isNull();
    assertThat(engine.history().undo().ok()).isTrue();
    assertThat(values.size).contains(new Shop.Size(1, 2));
    assertThat(values.sold).hasValue(4);
    assertThat(values.nickname).isEqualTo("Al");
    assertThat(values.hits).containsOnlyKeys("a");
    assertThat(refusal(engine, "x | set total = 1")).contains("readonly-member");
  }

  public static final class Tags extends ArrayList<String> {
    private static final long serialVersionUID = 1;
  }

  public static final class Kinds {
    public Set<String> sorted = new TreeSet<>(Comparator.reverseOrder());
    public List<String> concurrent = new CopyOnWriteArrayList<>();
    public List<String> own = new Tags();
    public List<String> frozen = List.of("a");
    public Queue<String> bounded = new ArrayBlockingQueue<>(2);
    public Set<Shop.Status> states = EnumSet.noneOf(Shop.Status.class);
    public Map<Long, int[]> grid = new ConcurrentHashMap<>();
    public final List<String> sealed = List.of("a");
    public final Map<String, List<String>> groups = Map.of("a", new ArrayList<>(List.of("b")));
  }

  @Test
  void aCollectionKeepsItsKind() {
    var kinds = new Kinds();
    change(
        over(kinds),
        "x | set sorted = ['a', 'b'], concurrent = ['a'], own = ['a'], frozen[0] = 'b', bounded = ['a'], states = ['paid'], grid = {'7': [1, 2]}, groups.a[0] = 'c'");
    assertThat(kinds.sorted).containsExactly("b", "a");
    assertThat(kinds.concurrent).isInstanceOf(CopyOnWriteArrayList.class);
    assertThat(kinds.own).isInstanceOf(Tags.class);
    assertThat(kinds.frozen).containsExactly("b").isUnmodifiable();
    assertThat(((BlockingQueue<String>) kinds.bounded).remainingCapacity()).isEqualTo(1);
    assertThat(kinds.states).isInstanceOf(EnumSet.class).containsExactly(Shop.Status.PAID);
    assertThat(kinds.grid).isInstanceOf(ConcurrentHashMap.class);
    assertThat(kinds.grid.get(7L)).containsExactly(1, 2);
    assertThat(kinds.groups.get("a")).containsExactly("c");
    assertThat(refusal(over(kinds), "x | set sealed[0] = 'b'"))
        .contains("readonly-member", "Kinds.sealed has no setter");
    assertThat(refusal(over(kinds), "x | set bounded = ['a', 'b', 'c']"))
        .contains("coercion-failed", "Queue full");
  }

  @Test
  void noListOrMapIsShared() {
    var shop = new Shop();
    change(shop.engine(), "orders | set tags = ref('Order#1').tags, items = ref('Order#1').items");
    shop.order(1).tags.clear();
    shop.order(2).items.clear();
    assertThat(shop.order(2).tags).containsExactly("gift").isNotSameAs(shop.order(3).tags);
    assertThat(shop.order(3).items).hasSize(1);
  }

  /** Guards its lists in the three usual ways. */
  public static final class Guarded {
    private List<String> viewed = new ArrayList<>(List.of("a"));
    private List<String> copied = new ArrayList<>(List.of("a"));
    private final List<String> refilled = new ArrayList<>(List.of("a"));

    public List<String> getViewed() {
      return Collections.unmodifiableList(viewed);
    }

    public void setViewed(List<String> viewed) {
      this.viewed = viewed;
    }

    public List<String> getCopied() {
      return new ArrayList<>(copied);
    }

    public void setCopied(List<String> copied) {
      this.copied = copied;
    }

    public List<String> getRefilled() {
      return refilled;
    }

    public void setRefilled(List<String> given) {
      refilled.clear();
      refilled.addAll(given);
    }

    public Map<String, Integer> getCounts() {
      return new HashMap<>(Map.of("a", 1));
    }

    public List<String> getDetached() {
      return new ArrayList<>(copied);
    }
  }

  @Test
  void aGettersViewOrCopyLosesNoWriteAndIsNeverStored() {
    var guarded = new Guarded();
    Engine engine = over(guarded);
    assertThat(change(engine, "x | set viewed[0] = 'b', copied[0] = 'b', refilled = ['b']"))
        .last()
        .asString()
        .endsWith("|[a]|[b]");
    assertThat(List.of(guarded.viewed, guarded.copied, guarded.refilled))
        .containsOnly(List.of("b"));
    assertThat(guarded.viewed).isInstanceOf(ArrayList.class);
    assertThat(engine.history().undo().ok()).isTrue();
    assertThat(List.of(guarded.viewed, guarded.copied, guarded.refilled))
        .containsOnly(List.of("a"));
    assertThat(guarded.viewed).isInstanceOf(ArrayList.class);
    assertThat(refusal(engine, "x | set detached[0] = 'b'")).contains("readonly-member");
    assertThat(refusal(engine, "x.counts | set value = 2")).contains("the map is a copy");
  }

  @Test
  void aMapWithoutDeclaredTypesGoesByItsContents() {
    var stock = new HashMap<>(Map.of(7L, 1));
    Engine engine = over(stock);
    assertThat(change(engine, "x | set value = value + 1")).containsExactly("null|[7]|1|2");
    assertThat(stock).isEqualTo(Map.of(7L, 2));
    assertThat(refusal(engine, "x | set value = 'many'")).contains("expected int");
    assertThat(refusal(over(Map.of("a", 1)), "x | set value = 2"))
        .contains("readonly-member", "unmodifiable");
  }

  @Test
  void aDryRunLeavesACacheInItsOrder() {
    var order = new Shop().order(1);
    order.items = new LinkedHashMap<>(4, 0.75f, true);
    order.items.put("a", 1);
    order.items.put("b", 2);
    assertThat(over(order).execute("x | set items.a = 5", DRY).ok()).isTrue();
    assertThat(order.items.keySet()).containsExactly("a", "b");
  }

  public static final class Vector {
    public float x;
    public float y;
  }

  public static final class Body {
    private final Vector position = new Vector();
    public Vector aim = new Vector();
    int moves;

    public Vector getPosition() {
      return position;
    }

    public void setPosition(Vector to) {
      position.x = to.x;
      position.y = to.y;
      moves++;
    }
  }

  @Test
  void aMutableStructIsEditedAsACopyAndStoredThroughItsSetter() {
    var body = new Body();
    var struct =
        new TypeAdapter<Vector>(Vector.class) {
          @Override
          public Nature nature() {
            return Nature.STRUCT;
          }
        };
    Engine engine = over("x", body).adapter(struct).build();
    engine.execute("x | set position.x = 1", DRY);
    assertThat(body.position.x).isZero();
    assertThat(change(engine, "x | set position = {x: 1, y: 2}, aim = position"))
        .singleElement()
        .asString()
        .endsWith("|{x:0,y:0}|{x:1,y:2}");
    assertThat(body.aim).isNotSameAs(body.position);
    change(engine, "x | set position.x = 3, position.y = 4");
    assertThat(body.moves).isEqualTo(2);
    engine.history().undo();
    assertThat(List.of(body.position.x, body.position.y)).containsExactly(1f, 2f);
  }

  public interface Dial {
    int getLevel();

    void setLevel(int level);

    int turn(int by);
  }

  public static final class PlainDial implements Dial {
    private int level;

    @Override
    public int getLevel() {
      return level;
    }

    @Override
    public void setLevel(int level) {
      this.level = level;
    }

    @Override
    @RqlCallable
    public int turn(int by) {
      level += by;
      return level;
    }
  }

  @Test
  void settersAndCallsGoThroughAProxyAndReadsDoNot() {
    var target = new PlainDial();
    var advised = new ArrayList<String>();
    Object proxy =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Dial.class},
            (self, method, arguments) -> {
              advised.add(method.getName());
              return method.invoke(target, arguments);
            });
    var unwrap =
        new TypeAdapter<Dial>(Dial.class) {
          @Override
          public Object proxyTarget(Dial dial) {
            return dial == proxy ? target : null;
          }
        };
    Engine engine = over("x", proxy).adapter(unwrap).build();
    assertThat(change(engine, "x | set level = 2"))
        .singleElement()
        .asString()
        .endsWith("|level|0|2");
    assertThat(change(engine, "x | call turn(3)")).singleElement().asString().endsWith("|5");
    assertThat(advised).containsExactly("setLevel", "turn");
  }

  @Test
  void aJsonTreeIsWrittenInPlace() throws IOException {
    String json =
        "{'servers':[{'name':'a','port':80},{'name':'b','tls':{'on':false}}]}".replace('\'', '"');
    JsonNode tree = new ObjectMapper().readTree(json);
    JsonNode tls = tree.at("/servers/1/tls");
    Engine engine =
        over("x", tree).function(HostFunction.of("order", call -> new Shop().order(1))).build();

    change(
        engine,
        "x.servers | set port = 81, tls = {on: true, since: [1.5, null], state: order().status}");
    assertThat(tree.at("/servers/1").toString().replace('"', '\''))
        .isEqualTo("{'name':'b','tls':{'on':true,'since':[1.5,null],'state':'OPEN'},'port':81}");
    change(engine, "x | set value[0].tls.since[1] = 'now'");
    assertThat(tree.at("/servers/0/tls/since/1").asText()).isEqualTo("now");
    assertThat(tree.at("/servers/1/tls/since/1").isNull()).isTrue();
    assertThat(refusal(engine, "x.servers | set owner = order()"))
        .contains("expected a JSON value, but got Order#1");
    assertThat(text(engine.history().undo())).startsWith("1 result");
    assertThat(text(engine.history().undo())).startsWith("4 results");
    assertThat(tree).hasToString(json);
    assertThat(tree.at("/servers/1/tls")).isSameAs(tls);
  }

  @Test
  void theSchemaMarksExactlyWhatCanBeSet() {
    for (Object target :
        List.of(
            new Values(),
            new Kinds(),
            new Guarded(),
            new Shop().order(1),
            new SecretsTest.Account())) {
      Engine engine =
          over("x", target)
              .changes(
                  ChangePolicy.defaults()
                      .withWritePolicy((type, member) -> !member.equals("serial")))
              .build();
      for (TypeDescriptor.MemberDescriptor member :
          engine.execute("x | describe").types().get(0).members()) {
        String outcome = text(engine.execute("x | set " + member.name() + " = 1 / 0", DRY));
        assertThat(outcome.contains("coercion-failed"))
            .as(member + ": " + outcome)
            .isEqualTo(member.writable());
      }
    }
  }
}
