import java.util.concurrent.*;
import org.rql4j.Engine;
import org.rql4j.jvm.*;

public class Main {
  public static void main(String[] args) {
    ExecutorService workers = Executors.newFixedThreadPool(3);
    try (var console = Jvm.console()) {
      // From the manual:
      Engine engine =
          Engine.builder()
              .module(console)
              .module(Jvm.loggers())
              .module(Jvm.threads())
              .module(Jvm.profiler())
              .module(Jvm.mbeans().allowOperation("java.lang:type=Memory", "gc"))
              .module(Jvm.tests("com.example.cart"))
              .module(Jvm.threadPools())
              .source("workers", () -> workers)
              .mutations(true)
              .build();

      System.out.println(engine.modules().stream().allMatch(module -> module.failure() == null));
      System.out.println(engine.execute("workers | select corePoolSize").rows());
      System.out.println(engine.execute("threads | where name == 'main' | count").value());
    }
  }
}
