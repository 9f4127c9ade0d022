package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.AdapterHost.editing;

import org.junit.jupiter.api.Test;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.annotation.RqlDescription;
import org.rql4j.annotation.RqlHidden;
import org.rql4j.annotation.RqlId;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.annotation.RqlReadOnly;
import org.rql4j.annotation.RqlReference;

class AnnotationsTest {
  interface Lockable {
    @RqlCallable
    @RqlDescription("locks the door")
    void lock();

    @RqlHidden
    String getCode();
  }

  @RqlDescription("a way in")
  static class Door implements Lockable {
    @RqlId public String number = "12b";

    @RqlReadOnly
    @RqlDescription("in centimetres")
    public int width = 90;

    @RqlReference public Frame neighbour = new Frame();
    public Frame frame = new Frame();
    @RqlInclude private int openings = 4;
    @RqlHidden private String builder = "acme";
    private boolean locked;

    public String getBuilder() {
      return builder;
    }

    @Override
    public String getCode() {
      return "1234";
    }

    @Override
    public void lock() {
      locked = true;
    }

    public void smash() {
      width = 0;
    }

    @RqlCallable
    public void open(int times, Invocation call) {
      openings += times;
      call.undoable(() -> openings -= times, () -> openings += times);
    }
  }

  static final class Frame {}

  record Key(
      @RqlId int serial, @RqlHidden String cut, @RqlDescription("who holds it") String holder) {}

  private final Door door = new Door();
  private final AdapterHost host = AdapterHost.of(door);

  @Test
  void annotationsChooseTheIdAndIncludeAField() {
    assertThat(host.rows("xs | select $ref openings")).isEqualTo("Door#12b|4");
  }

  @Test
  void hiddenOnAFieldOrAnInterfaceHidesTheGetter() {
    assertThat(host.read("xs | select builder code"))
        .contains("unknown-member")
        .doesNotContain("acme", "1234");
  }

  @Test
  void readOnlyForbidsSet() {
    assertThat(host.change("xs | set width = 1")).contains("readonly-member");
  }

  @Test
  void aReferenceIsNotFollowed() {
    assertThat(host.rows("xs | recurse | where $ is Frame | select $path"))
        .isEqualTo("xs[0].frame");
  }

  @Test
  void descriptionsReachTheSchema() {
    assertThat(host.engine().schema("Door"))
        .contains("a way in", "in centimetres", "locks the door", "open(int times)");
  }

  @Test
  void onlyCallableMethodsRun() {
    host.apply("xs | call lock()");
    assertThat(door.locked).isTrue();
    assertThat(host.change("xs | call smash()")).contains("permission-denied");
  }

  @Test
  void aCallableMethodSaysHowToUndoIt() {
    host.apply("xs | call open(2)");
    assertThat(door.openings).isEqualTo(6);
    host.engine().history().undo();
    assertThat(door.openings).isEqualTo(4);
  }

  @Test
  void recordComponentsTakeAnnotations() {
    var keys = AdapterHost.of(new Key(5, "zigzag", "ann"));
    assertThat(keys.rows("xs | select $ref")).isEqualTo("Key#5");
    assertThat(keys.engine().schema("Key")).contains("who holds it").doesNotContain("cut");
  }

  @Test
  void anAdapterHasTheLastWord() {
    assertThat(
            AdapterHost.of(door, editing(Door.class, m -> m.identity("width")))
                .rows("xs | select $ref"))
        .isEqualTo("Door#90");
  }
}
