package org.rql4j;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses CORE = importCore();
  private static final Pattern HIDDEN_PACKAGE =
      Pattern.compile("org\\.rql4j\\.(internal|parser\\.grammar)\\b");

  private static JavaClasses importCore() {
    // The names of other libraries' classes are enough, and reading them takes seconds.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests())
        .withImportOption(location -> !location.contains("/org/rql4j/bundled/"))
        .importPackages("org.rql4j");
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.(**)").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void onlyTheRootPackageCallsTheParser() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.rql4j", "org.rql4j.parser..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.rql4j.parser..")
        .check(CORE);
  }

  @Test
  void publicSignaturesHoldNothingInternalOrThirdParty() {
    Set<String> exposed = new TreeSet<>();
    for (JavaClass type : CORE) {
      if (isApi(type)) {
        Stream<JavaClass> inMembers =
            type.getMembers().stream()
                .filter(ArchitectureTest::isVisible)
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        Stream.concat(
                inMembers,
                Stream.concat(
                    type.getAllRawSuperclasses().stream(), type.getAllRawInterfaces().stream()))
            .map(JavaClass::getBaseComponentType)
            .filter(
                used -> !used.isPrimitive() && !used.getName().startsWith("java.") && !isApi(used))
            .forEach(used -> exposed.add(type.getName() + " exposes " + used.getName()));
      }
    }
    assertThat(exposed).isEmpty();
  }

  private static boolean isApi(JavaClass type) {
    return type.getName().startsWith("org.rql4j.")
        && !HIDDEN_PACKAGE.matcher(type.getName()).find()
        && type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        || member.getModifiers().contains(JavaModifier.PROTECTED);
  }

  /** They are compiled after this module, so their sources have to tell. */
  @ParameterizedTest
  @ValueSource(strings = {"integrations", "tools"})
  void hostsAndToolsUseOnlyThePublicApi(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(System.getProperty("rql.root"), folder))) {
      List<Path> sources =
          files.filter(file -> file.toString().matches(".*src.main.*\\.java")).toList();
      assertThat(sources)
          .isNotEmpty()
          .allSatisfy(
              source ->
                  assertThat(HIDDEN_PACKAGE.matcher(withoutAgentImport(source)).find())
                      .as("%s", source)
                      .isFalse());
    }
  }

  /** The agent carries its own copy of the engine, so the two cannot differ in version. */
  private static String withoutAgentImport(Path source) throws IOException {
    String code = Files.readString(source);
    return code.contains("package org.rql4j.agent")
        ? code.replace("import org.rql4j.internal.type.Twins;", "")
        : code;
  }
}
