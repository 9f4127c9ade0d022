package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.MBeanServerFactory;
import javax.management.ObjectName;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

class MBeansTest {
  private static final String CACHE = "mbeans | where keys.name == \"prices\"";

  private final MBeanServer server = MBeanServerFactory.newMBeanServer();
  private final Cache prices = new Cache();
  private final Cache users = new Cache();

  public interface CacheMXBean {
    int getLimit();

    void setLimit(int limit);

    String getAdminPassword();

    Map<String, String> getOptions();

    String getLogin();

    int getHitRate();

    int evict(int entries);
  }

  static final class Cache implements CacheMXBean {
    int limit = 100;
    int reads;
    int evicted;

    @Override
    public int getLimit() {
      reads++;
      return limit;
    }

    @Override
    public void setLimit(int limit) {
      this.limit = limit;
    }

    @Override
    public String getAdminPassword() {
      return "hunter2";
    }

    @Override
    public Map<String, String> getOptions() {
      return Map.of("region", "eu", "api.token", "hunter2");
    }

    @Override
    public String getLogin() {
      return "user=ada;password=hunter2";
    }

    @Override
    public int getHitRate() {
      throw new ArithmeticException();
    }

    @Override
    public int evict(int entries) {
      evicted += entries;
      return evicted;
    }
  }

  @BeforeEach
  void register() throws JMException {
    server.registerMBean(prices, new ObjectName("shop:type=Cache,name=prices"));
    server.registerMBean(users, new ObjectName("shop:type=Cache,name=users"));
  }

  @Test
  void readsAnAttributeOnlyWhenItIsNamed() {
    Host host = Host.of(Jvm.mbeans(server));
    host.engine().schema();
    host.run("mbeans | recurse");
    host.attempt("ref(\"MBean#absent\")");
    assertThat(prices.reads).isZero();

    assertThat(host.cells(CACHE + " | select Limit Options.region attributes.Limit"))
        .containsExactly("100", "eu", "100");
    assertThat(host.cells("mbeans | where Limit > 50 | select keys.name"))
        .containsExactly("prices", "users");
    assertThat(Host.text(host.attempt(CACHE + " | select Limt"))).contains("unknown-member");
  }

  @Test
  void anAttributeThatThrowsSpoilsOnlyItsCell() {
    assertThat(Host.text(Host.of(Jvm.mbeans(server)).run(CACHE + " | select HitRate Limit")))
        .contains("error(getter-threw)|100", "HitRate threw ArithmeticException");
  }

  @Test
  void masksSecretsInAttributes() {
    Host host = Host.of(Jvm.mbeans(server));
    assertThat(Host.text(host.attempt(CACHE + " | select attributes AdminPassword")))
        .contains("user=ada")
        .doesNotContain("hunter2");
  }

  @Test
  void noPlatformAttributeShowsAPropertyOrAnArgument() {
    // The build starts this JVM with the argument, under a name that does not say "secret".
    assertThat(ManagementFactory.getRuntimeMXBean().getInputArguments())
        .contains("-Dshop.pw=hunter2");
    Host host = Host.of(Jvm.mbeans());
    QueryResult all =
        host.engine()
            .execute(
                "mbeans | select objectName attributes",
                QueryOptions.defaults()
                    .withBudget(Budget.TIMEOUT_MS, 60_000)
                    .withBudget(Budget.MAX_LIST_ITEMS, 10_000)
                    .withBudget(Budget.MAX_OUTPUT_BYTES, 10_000_000));

    assertThat(all.truncated()).isFalse();
    assertThat(AgentFormat.render(all, OutputFormat.JSON))
        .contains("HeapMemoryUsage", "VmVendor")
        .doesNotContain("hunter2");
    assertThat(
            Host.text(host.attempt("mbeans | select InputArguments attributes.systemProperties")))
        .doesNotContain("hunter2");
    assertThat(host.refusal("mbeans | first 1 | call vmCommandLine()"))
        .contains("unknown-function");
  }

  @Test
  void writesOnlyWhatIsAllowed() {
    Host host = Host.of(Jvm.mbeans(server).allowWrite("shop:name=prices,*", "Limit"));
    assertThat(host.refusal("mbeans | where domain == \"shop\" | set Limit = 5"))
        .contains("has not allowed");
    assertThat(prices.limit).isEqualTo(100);

    host.run(CACHE + " | set Limit = Limit * 2");
    assertThat(prices.limit).isEqualTo(200);
    host.undo();
    assertThat(prices.limit).isEqualTo(100);
  }

  @Test
  void callsOnlyWhatIsAllowed() {
    Host.of(Jvm.mbeans(server)).refusal(CACHE + " | call evict(3)");
    Host host =
        Host.of(Jvm.mbeans(server).allowOperation("shop:name=prices,*", "evict", int.class));
    assertThat(host.refusal("mbeans | where domain == \"shop\" | call evict(3)"))
        .contains("has not allowed");
    host.run(CACHE + " | call evict(3)");
    assertThat(List.of(prices.evicted, users.evicted)).containsExactly(3, 0);
  }

  @Test
  void aMalformedNameIsRefusedAtOnce() {
    assertThatThrownBy(() -> Jvm.mbeans(server).allowWrite("shop", "Limit"))
        .hasMessageContaining("'shop' is not an MBean name");
  }
}
