package org.rql4j.compatibility;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fails when a library's public API differs from its listing in the folder {@code api}. */
class ApiListingTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));

  /** The packages that hold public classes but are not exported. */
  private static final String HIDDEN =
      "org\\.rql4j\\.(internal|parser\\.grammar|conformance\\.(graph|harbour))\\..*";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rql-contracts",
        "rql-parser",
        "rql-format",
        "rql-execution",
        "integrations/jme",
        "integrations/jvm",
        "integrations/langchain4j",
        "integrations/mcp",
        "integrations/spring",
        "integrations/spring-boot-starter",
        "tools/conformance"
      })
  void theApiIsAsListed(String module) throws IOException {
    // ArchUnit finds the classes without loading them, as some need libraries that are optional.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    String actual =
        new ClassFileImporter()
                .withImportOption(file -> !file.contains("/org/rql4j/internal/"))
                .importPath(ROOT.resolve(module).resolve("target/classes"))
                .stream()
                .filter(ApiListingTest::isApi)
                .sorted(Comparator.comparing(JavaClass::getName))
                .map(type -> describe(type.reflect()))
                .collect(Collectors.joining("\n"));
    Path listing = Path.of("api", Path.of(module).getFileName() + ".txt");
    if (Boolean.getBoolean("rql.api.update")) {
      Files.writeString(listing, actual);
    }
    assertThat(actual).isNotEmpty();
    assertThat(listing)
        .as("The API has changed. If you meant that, update the listing: see CONTRIBUTING.md")
        .hasContent(actual);
  }

  private static boolean isApi(JavaClass type) {
    return !type.getName().matches(HIDDEN)
        && (type.getModifiers().contains(PUBLIC) || type.getModifiers().contains(PROTECTED))
        && type.getEnclosingClass().map(ApiListingTest::isApi).orElse(true);
  }

  /** A line for the type, and a line for each of its members. */
  private static String describe(Class<?> type) {
    String supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .map(Type::getTypeName)
            .filter(name -> !name.matches("java\\.lang\\.(Object|Record|Enum<.*|annotation.*)"))
            .map(name -> " : " + name)
            .collect(Collectors.joining());
    String members =
        Stream.of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Stream::<Member>of)
            .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
            .filter(member -> !member.isSynthetic())
            .filter(member -> !member.getName().matches("equals|hashCode|toString"))
            .map(member -> signature(member).replace(type.getName() + ".", ""))
            .sorted()
            .map(line -> "  " + line + "\n")
            .collect(Collectors.joining());
    // Only newer JDKs print "sealed".
    String header = type.toGenericString().replaceFirst("(non-)?sealed ", "");
    return (header + supertypes + "\n" + members).replaceAll("java\\.(lang|util)\\.(?=[A-Z])", "");
  }

  private static String signature(Member member) {
    if (member instanceof Method method) {
      return method.toGenericString();
    }
    return member instanceof Field field
        ? field.toGenericString()
        : ((Constructor<?>) member).toGenericString();
  }
}
