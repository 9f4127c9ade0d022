import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.rql4j.conformance.Conformance;
import org.rql4j.module.*;

public class Main {
  static final Path VECTORS = Path.of(System.getProperty("rql.root"), "golden-vectors");

  static class MyModule implements RqlModule {
    @Override
    public void configure(ModuleContext context) {}
  }

  // From the manual:
  @TestFactory
  Stream<DynamicTest> myModuleKeepsTheProtocol() {
    Conformance suite = Conformance.of(VECTORS).configure(engine -> engine.module(new MyModule()));
    return suite.checks().stream().map(check -> dynamicTest(check.name(), check::verify));
  }

  public static void main(String[] args) throws Throwable {
    var tests = new Main().myModuleKeepsTheProtocol().limit(20).toList();
    for (DynamicTest test : tests) {
      test.getExecutable().execute();
    }
    System.out.println(tests.size() + " passed");
  }
}
