package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/** Graphs of other libraries, read without an adapter. */
class RealGraphsTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));
  private static final Budgets ROOMY =
      Sample.PATIENT
          .with(Budget.MAX_ROWS, 10_000)
          .with(Budget.MAX_DEPTH, 1_000)
          .with(Budget.MAX_VISITED, 100_000_000)
          .with(Budget.MAX_OUTPUT_BYTES, 10_000_000);
  private static final String NODES = "xs | recurse childNodes max-depth=1000 | ";

  private static List<CompilationUnit> units;
  private static Model pom;
  private static Sample code;
  private static Sample build;

  @BeforeAll
  static void parse() throws Exception {
    var parser =
        new JavaParser(
            new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17));
    units = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ROOT.resolve("rql-contracts/src/main/java/org"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        units.add(parser.parse(file).getResult().orElseThrow());
      }
    }
    pom = new MavenXpp3Reader().read(new StringReader(Files.readString(ROOT.resolve("pom.xml"))));
    code = Sample.over(units, b -> b.budgets(ROOMY));
    build = Sample.over(pom, b -> b.budgets(ROOMY));
  }

  private static <T extends Node> Stream<T> all(Class<T> type) {
    return units.stream().flatMap(unit -> unit.findAll(type).stream());
  }

  private static void assertAnswer(Sample sample, String query, Stream<?> expected) {
    assertThat(sample.items(query)).as(query).isNotEmpty().isEqualTo(expected.toList());
  }

  @Test
  void syntaxTreesAnswerAsPlainJavaDoes() {
    assertThat(code.value(NODES + "count")).isEqualTo(all(Node.class).count());
    assertAnswer(
        code,
        "xs | get types | where public | get nameAsString",
        units.stream()
            .flatMap(unit -> unit.getTypes().stream())
            .filter(TypeDeclaration::isPublic)
            .map(TypeDeclaration::getNameAsString));
    assertAnswer(
        code,
        NODES + "where $ is MethodDeclaration and len(parameters) > 2 | get name.identifier",
        all(MethodDeclaration.class)
            .filter(method -> method.getParameters().size() > 2)
            .map(MethodDeclaration::getNameAsString));
    assertAnswer(
        code,
        NODES
            + "where $ is MethodDeclaration | sort (range.begin.line - range.end.line) nameAsString | first 5 | get nameAsString",
        all(MethodDeclaration.class)
            .sorted(
                Comparator.comparing(
                        (MethodDeclaration method) ->
                            -method.getRange().orElseThrow().getLineCount())
                    .thenComparing(MethodDeclaration::getNameAsString))
            .limit(5)
            .map(MethodDeclaration::getNameAsString));
    assertAnswer(
        code,
        NODES
            + "where $ is MethodCallExpr and scope is null | group-by nameAsString | where count > 5 | sort key | get key",
        all(MethodCallExpr.class)
            .filter(call -> call.getScope().isEmpty())
            .collect(
                Collectors.groupingBy(
                    MethodCallExpr::getNameAsString, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .filter(calls -> calls.getValue() > 5)
            .map(Map.Entry::getKey));
    assertAnswer(
        code,
        NODES
            + "where $ is RecordDeclaration and parameters.any(annotations.any(nameAsString == 'Nullable')) | get nameAsString",
        all(RecordDeclaration.class)
            .filter(
                record ->
                    record.getParameters().stream()
                        .anyMatch(part -> part.isAnnotationPresent("Nullable")))
            .map(RecordDeclaration::getNameAsString));
    assertAnswer(
        code,
        NODES + "where $ is StringLiteralExpr and value contains 'must' | get value | distinct",
        all(StringLiteralExpr.class)
            .map(StringLiteralExpr::getValue)
            .filter(text -> text.toLowerCase(Locale.ROOT).contains("must"))
            .distinct());
  }

  @Test
  void aMavenModelAnswersAsPlainJavaDoes() {
    assertAnswer(
        build,
        "xs.modules | where $ starts-with 'rql-'",
        pom.getModules().stream().filter(name -> name.startsWith("rql-")));
    assertAnswer(
        build,
        "xs.dependencies | where scope == 'test' | get (groupId + ':' + artifactId)",
        pom.getDependencies().stream()
            .filter(each -> "test".equals(each.getScope()))
            .map(each -> each.getGroupId() + ":" + each.getArtifactId()));
    assertAnswer(
        build,
        "xs.properties | where key ends-with '.version' | sort key | get value",
        pom.getProperties().stringPropertyNames().stream()
            .filter(name -> name.endsWith(".version"))
            .sorted()
            .map(pom.getProperties()::getProperty));
    assertAnswer(
        build,
        "xs | get profiles.build.plugins | where executions.any() | get artifactId",
        pom.getProfiles().stream()
            .filter(profile -> profile.getBuild() != null)
            .flatMap(profile -> profile.getBuild().getPlugins().stream())
            .filter(plugin -> !plugin.getExecutions().isEmpty())
            .map(Plugin::getArtifactId));
    assertAnswer(
        build,
        "xs | recurse | where $ is Dependency and scope == 'import' | get artifactId",
        pom.getDependencyManagement().getDependencies().stream()
            .filter(each -> "import".equals(each.getScope()))
            .map(Dependency::getArtifactId));
  }

  @Test
  void walkingASyntaxTreeStaysInsideItAndChangesNothing() {
    List<String> before = units.stream().map(Node::toString).toList();
    assertThat(typesReached(code))
        .contains("MethodDeclaration")
        .allSatisfy(RealGraphsTest::assertHarmless);
    assertThat(units.stream().map(Node::toString)).isEqualTo(before);
  }

  @Test
  void walkingAMavenModelStaysInsideItAndChangesNothing() throws IOException {
    String before = pomText();
    assertThat(typesReached(build)).contains("Plugin").allSatisfy(RealGraphsTest::assertHarmless);
    assertThat(pomText()).isEqualTo(before);
  }

  @Test
  void computedGettersLeadToReflectionObjectsButNotIntoThem() {
    assertThat(code.items("xs | first | get metaModel.type | get $type")).containsExactly("Class");
    assertThat(code.run("xs | first | get metaModel.type | describe").types())
        .singleElement()
        .satisfies(type -> assertThat(type.members()).isEmpty());
    assertThat(
            code.run("xs | first | select metaModel.type.classLoader storage.path.fileSystem")
                .rows()
                .get(0))
        .containsOnlyNulls();
  }

  private static String pomText() throws IOException {
    var text = new StringWriter();
    new MavenXpp3Writer().write(text, pom);
    return text.toString();
  }

  private static List<Object> typesReached(Sample sample) {
    sample.engine().schema();
    assertThat(sample.run("xs | recurse max-depth=1000").ok()).isTrue();
    return sample.run("xs | recurse max-depth=1000 | get $type | distinct").items();
  }

  private static void assertHarmless(Object type) {
    assertThat((String) type)
        .doesNotMatch(
            "Class|Module|Method|Field|Constructor|Thread|File|.*(Loader|Stream|Connection)");
  }
}
