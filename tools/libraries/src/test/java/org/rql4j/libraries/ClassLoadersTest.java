package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.adapter.Invocation;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.annotation.RqlDescription;
import org.rql4j.annotation.RqlHidden;
import org.rql4j.annotation.RqlId;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.annotation.RqlReadOnly;

class ClassLoadersTest {
  public static final class Account {
    @RqlId public String number = "A1";
    @RqlHidden public String pin = "1234";
    @RqlReadOnly public int limit = 5;

    @RqlInclude
    @RqlDescription("in cents")
    private int balance = 7;

    @RqlCallable
    public void close(Invocation call) {
      balance = 0;
      call.nothingToUndo();
    }
  }

  @Test
  void annotationsCountInAnEngineThatHasItsOwnCopyOfThem() throws Exception {
    var account = new Account();
    assertThat(Engines.of(account).table("xs | describe"))
        .isEqualTo("Account {number string, limit int, balance int (in cents)} methods: close()");
    try (URLClassLoader loader = IsolatedEngine.newLoader()) {
      var engine = new IsolatedEngine(loader, () -> account);
      assertThat(engine.render("xs | set limit = 9", true, "TABLE"))
          .startsWith("error readonly-member");
      assertThat(engine.render("xs | call close()", true, "TABLE")).contains("Account#A1|close()");
      assertThat(account.balance).isZero();
    }
  }

  @Test
  void theEnginesLoaderIsCollectedWhileTheHostsClassesLive() throws Exception {
    try (URLClassLoader host = IsolatedEngine.newLoader()) {
      List<Object> objects =
          List.of(
              new Shelf(), host.loadClass(Shelf.class.getName()).getConstructor().newInstance());
      assertThat(isCollected(queryInNewLoader(objects))).isTrue();
      assertThat(objects).hasSize(2);
    }
  }

  @Test
  void aHostsLoaderIsCollectedWhileTheEngineLives() throws Exception {
    var objects = new ArrayList<Object>();
    Engines xs = Engines.over(objects);
    Reference<?> host = addFromNewLoader(objects);
    assertThat(xs.table("xs | where sku == 'A-1' | sum units")).isEqualTo("4000000000");
    objects.clear();
    assertThat(isCollected(host)).isTrue();
    assertThat(xs.table("xs | count")).isEqualTo("0");
  }

  private static Reference<?> addFromNewLoader(List<Object> objects) throws Exception {
    URLClassLoader loader = IsolatedEngine.newLoader();
    objects.add(loader.loadClass(Shelf.class.getName()).getConstructor().newInstance());
    return new WeakReference<>(loader);
  }

  private static Reference<?> queryInNewLoader(List<Object> objects) throws Exception {
    System.setProperty("org.rql4j.compileAfter", "0");
    try (URLClassLoader loader = IsolatedEngine.newLoader()) {
      var engine = new IsolatedEngine(loader, () -> objects);
      for (int run = 0; run < 3; run++) {
        assertThat(
                engine.render(
                    "xs | where sku matches 'A' and open | sort timeout | select $ref units",
                    false,
                    "JSON"))
            .contains("4000000000");
      }
      assertThat(engine.render("xs | set isLabel = 'x'", true, "TABLE")).startsWith("2 results");
      return new WeakReference<>(loader);
    } finally {
      System.clearProperty("org.rql4j.compileAfter");
    }
  }

  private static boolean isCollected(Reference<?> reference) throws InterruptedException {
    for (int i = 0; i < 50 && reference.get() != null; i++) {
      System.gc();
      Thread.sleep(20);
    }
    return reference.get() == null;
  }

  @Test
  void aClassThatMentionsAnAbsentOneKeepsItsOtherMembers(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Server.java"),
            """
        class Gone {}
        class Base { public String host = "a"; }
        public class Server extends Base {
          public int port = 81;
          public Gone[] spares;
          private Gone helper;
          private int load = 3;
          private Server next;
          private java.util.List<Gone> all = java.util.List.of();
          public int getLoad() { return load; }
          public void setLoad(int load) { this.load = load; }
          public Server getNext() { return next; }
          public void setNext(Server next) { this.next = next; }
          public java.util.List<Gone> getAll() { return all; }
          public Gone getHelper() { return helper; }
          public void setHelper(Gone helper) { this.helper = helper; }
        }
        """);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    Files.delete(folder.resolve("Gone.class"));
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Engines xs = Engines.of(loader.loadClass("Server").getConstructor().newInstance());
      assertThat(xs.row("xs | where port == 81 and load > 0"))
          .startsWith("{host:a,port:81,load:3,next:null,all:");
      assertThat(xs.change("xs | set port = 82, load = 4, next = $")).startsWith("3 results");
      assertThat(xs.row("xs | select port load next.port")).isEqualTo("82|4|82");
    }
  }
}
