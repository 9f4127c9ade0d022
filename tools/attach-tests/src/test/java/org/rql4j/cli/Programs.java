package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Builds the programs under src/test/resources, which have nothing of RQL in them. */
final class Programs {
  static final Path ROOT = Path.of(System.getProperty("rql.root"));
  static final Path RQL_JAR = ROOT.resolve("tools/cli/target/rql.jar");
  static final Path OWN_JDK = Path.of(System.getProperty("java.home"));

  private static final Path SOURCES =
      ROOT.resolve("tools/attach-tests/src/test/resources/programs");
  private static final Path BUILT = ROOT.resolve("tools/attach-tests/target/programs");

  private static Path shop;
  private static Path bank;

  private Programs() {}

  /** The JDK of this build, and the oldest or newest other one beside it that the agent runs on. */
  static List<Path> jdks() throws IOException {
    int own = Runtime.version().feature();
    var jdks = new ArrayList<>(List.of(OWN_JDK));
    installed().stream()
        .filter(jdk -> versionOf(jdk) >= 17 && versionOf(jdk) != own)
        .max(Comparator.comparingInt(jdk -> Math.abs(versionOf(jdk) - own)))
        .ifPresent(jdks::add);
    return jdks;
  }

  /** Those beside this build's, and those that the property rql.jdks lists. */
  static List<Path> installed() throws IOException {
    Stream<Path> named = Stream.of(System.getProperty("rql.jdks", "").split(",")).map(Path::of);
    try (Stream<Path> beside = Files.list(OWN_JDK.getParent())) {
      return Stream.concat(beside, named)
          .filter(jdk -> Files.isExecutable(jdk.resolve("bin/jcmd")) && versionOf(jdk) > 0)
          .toList();
    }
  }

  static int versionOf(Path jdk) {
    try {
      String release = Files.readString(jdk.resolve("release"));
      return Integer.parseInt(release.replaceAll("(?s).*JAVA_VERSION=\"(?:1\\.)?(\\d+).*", "$1"));
    } catch (IOException | NumberFormatException noJdk) {
      return 0;
    }
  }

  /** A folder of classes that works on the class path and on the module path. */
  static synchronized String shop() throws IOException {
    if (shop == null) {
      shop = compile("shop", BUILT.resolve("shop"), "--release", "17");
      Files.delete(shop.resolve("com/shop/Shop$Absent.class"));
    }
    return shop.toString();
  }

  /** An executable Spring Boot jar. */
  static synchronized String bank() throws IOException {
    if (bank != null) {
      return bank.toString();
    }
    Path root = BUILT.resolve("bank");
    String classPath = System.getProperty("java.class.path");
    compile(
        "boot",
        root.resolve("BOOT-INF/classes"),
        "--release",
        "17",
        "-proc:none",
        "-cp",
        classPath);
    Path libraries = Files.createDirectories(root.resolve("BOOT-INF/lib"));
    for (Path jar : springLibraries()) {
      String name = jar.getFileName().toString();
      if (name.startsWith("spring-boot-loader")) {
        unzip(jar, root);
      } else {
        Files.copy(jar, libraries.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    Path manifest =
        Files.writeString(
            BUILT.resolve("manifest"),
            "Main-Class: org.springframework.boot.loader.launch.JarLauncher\nStart-Class: com.bank.Bank\n");
    bank = BUILT.resolve("bank.jar");
    run("jar", List.of("-c0fm", bank.toString(), manifest.toString(), "-C", root.toString(), "."));
    return bank.toString();
  }

  /** Spring Boot and what it depends on, from the class path of the tests. */
  static List<Path> springLibraries() {
    String names = "(spring|logback|micrometer|commons-logging|slf4j-api|jul-to|log4j|jakarta).*";
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> jar.getFileName().toString().matches(names))
        .toList();
  }

  /** A copy of the jar for -javaagent. */
  static Path agentJar(Path folder) throws IOException {
    Path copy = folder.resolve("rql-agent.jar");
    try (InputStream jar = Rql.class.getResourceAsStream("/org/rql4j/agent/client/rql-agent.jar")) {
      Files.copy(jar, copy);
    }
    return copy;
  }

  static Path compile(String program, Path into, String... options) throws IOException {
    var arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-nowarn", "-d", into.toString()));
    try (Stream<Path> files = Files.walk(SOURCES.resolve(program))) {
      files.filter(Files::isRegularFile).forEach(file -> arguments.add(file.toString()));
    }
    run("javac", arguments);
    return into;
  }

  static void unzip(Path archive, Path into) {
    try (var zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : zip.stream().filter(each -> !each.isDirectory()).toList()) {
        Path file = into.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip.getInputStream(entry), file, StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void run(String tool, List<String> arguments) {
    String[] all = arguments.toArray(new String[0]);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, all))
        .isZero();
  }
}
