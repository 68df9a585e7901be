package dev.breadth.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.breadth.cli.Breadth;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks each rule on the product, and on a fixture that proves that the rule can fail. */
final class ArchitectureTest {
  /**
   * Each fixture class, and the type of its one field. The field holds a flag if it is a string.
   */
  private static final Map<String, String> FIXTURES = fixtures();

  @TempDir static Path folder;

  private static JavaClasses violators;

  private static Map<String, String> fixtures() {
    Map<String, String> fixtures = new HashMap<>();
    fixtures.put("domain.ReadsFiles", "java.nio.file.Path");
    fixtures.put("domain.Logs", "org.slf4j.Logger");
    fixtures.put("graph.Prints", "java.io.PrintStream");
    fixtures.put("spi.KnowsEngine", "dev.breadth.engine.Runner");
    fixtures.put("engine.KnowsFiles", "dev.breadth.file.input.InputCache");
    fixtures.put("file.KnowsTerminal", "dev.breadth.cli.Terminal");
    fixtures.put("cli.Injects", "com.google.inject.Injector");
    fixtures.put("file.ConfiguresLog", "ch.qos.logback.classic.Level");
    fixtures.put("file.hen.Hen", "dev.breadth.file.egg.Egg");
    fixtures.put("file.egg.Egg", "dev.breadth.file.hen.Hen");
    fixtures.put("kernel.Opens", "java.io.File");
    fixtures.put("domain.ShowsKernel", "java.util.List<dev.breadth.kernel.collection.IntList>");
    fixtures.put("spi.ShowsEngine", "dev.breadth.engine.Catalog");
    fixtures.put("file.output.LoadsClasses", "java.net.URLClassLoader");
    fixtures.put("file.output.StartsProcess", "ProcessBuilder");
    fixtures.put("cli.Paints", "java.awt.Color");
    fixtures.put("file.output.StartsThread", "Thread");
    fixtures.put("graph.RunsPool", "java.util.concurrent.ExecutorService");
    fixtures.put("spark.KnowsCommandLine", "dev.breadth.cli.Terminal");
    fixtures.put("spark.graph.KnowsOptions", "dev.breadth.spi.option.Options");
    fixtures.put("cli.KnowsSparkAdapter", "dev.breadth.spark.KnowsCommandLine");
    fixtures.put("file.Twin", "Object");
    fixtures.put("cli.Twin", "Object");
    fixtures.put("domain.NamesFlag", "String");
    for (String solver : Layers.SOLVERS) {
      String name = nameOf(solver);
      fixtures.put(name + ".KnowsAdapter", "dev.breadth.cli.Terminal");
      fixtures.put(
          name + ".KnowsSolver",
          "dev.breadth." + (name.equals("line") ? "grid" : "line") + ".KnowsAdapter");
      fixtures.put("cli.Names_" + name, "dev.breadth." + name + ".KnowsAdapter");
    }
    return fixtures;
  }

  private static String nameOf(String solverPackage) {
    return solverPackage.replace("dev.breadth.", "").replace(".", "");
  }

  @BeforeAll
  static void compileFixtures() throws IOException {
    List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
    for (Map.Entry<String, String> fixture : FIXTURES.entrySet()) {
      int dot = fixture.getKey().lastIndexOf('.');
      String name = fixture.getKey().substring(dot + 1);
      Path source =
          Files.createDirectories(folder.resolve(fixture.getKey())).resolve(name + ".java");
      Files.writeString(
          source,
          "package dev.breadth.%s; public class %s { public %s field = %s; }"
              .formatted(
                  fixture.getKey().substring(0, dot),
                  name,
                  fixture.getValue(),
                  fixture.getValue().equals("String") ? "\"raise --timeout\"" : "null"));
      javac.add(source.toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();
    violators = new ClassFileImporter().importPath(folder);
  }

  static Stream<Arguments> rulesAndTheirViolators() {
    Stream<Arguments> forAll =
        Stream.of(
            arguments(Layers.domainIsPure(), List.of("ReadsFiles", "Logs", "Opens")),
            arguments(Layers.theApiShowsOnlyItself(), List.of("ShowsKernel", "ShowsEngine")),
            arguments(Layers.onlyListedPackagesLoadClasses(), List.of("LoadsClasses")),
            arguments(Layers.onlyListedPackagesStartProcesses(), List.of("StartsProcess")),
            arguments(Layers.onlyListedPackagesUseAwt(), List.of("Paints")),
            arguments(Layers.onlyListedPackagesUseThreads(), List.of("StartsThread", "RunsPool")),
            arguments(Layers.noTwoClassesShareAName(), List.of("cli.Twin", "file.Twin")),
            arguments(Layers.theDomainNamesNoFlag(), List.of("NamesFlag names --timeout")),
            arguments(Layers.solversDoNoInputOutput(), List.of("Prints")),
            arguments(
                Layers.dependenciesPointInwards(),
                List.of("KnowsEngine", "KnowsFiles", "KnowsTerminal", "KnowsCommandLine")),
            arguments(Layers.onlyItsAdapterSeesSpark(), List.of("KnowsSparkAdapter")),
            arguments(
                Layers.searchesOnSparkKnowNoFilesOrOptions().allowEmptyShould(true),
                List.of("KnowsOptions")),
            arguments(
                Layers.onlyTheBootstrapSeesGuiceAndLogback(), List.of("Injects", "ConfiguresLog")),
            arguments(Layers.packagesFormNoCycle(), List.of("Hen", "Egg")));
    return Stream.concat(
        forAll,
        Layers.SOLVERS.stream()
            .flatMap(solver ->
                Stream.of(
                    arguments(
                        Layers.solverKnowsOnlyThePluginApi(solver),
                        List.of("KnowsAdapter.field", "KnowsSolver")),
                    arguments(Layers.nothingNames(solver), List.of("Names_" + nameOf(solver))))));
  }

  @ParameterizedTest
  @MethodSource("rulesAndTheirViolators")
  void theProductKeepsTheRuleThatItsFixturesBreak(ArchRule rule, List<String> violatorNames) {
    rule.check(Product.CLASSES);

    assertThat(rule.evaluate(violators).getFailureReport().toString()).contains(violatorNames);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "domain",
        "solvers-spi",
        "solver-graph",
        "solver-grid",
        "solver-cleaner",
        "solver-line",
        "adapters-cli",
        "adapters-file",
        "adapters-spark"
      })
  void everyClassOfTheModuleWasScanned(String module) throws IOException {
    assumeTrue(!module.equals("adapters-spark") || Files.isDirectory(Product.SPARK_CLASSES));
    Path sources = Breadth.PROJECT.resolve(module).resolve("src/main/java");
    try (Stream<Path> files = Files.walk(sources)) {
      List<String> expected =
          files
              .map(file -> sources.relativize(file).toString().replace(File.separatorChar, '.'))
              .filter(name -> name.endsWith(".java"))
              .map(name -> name.substring(0, name.length() - ".java".length()))
              .toList();

      assertThat(expected).isNotEmpty();
      assertThat(Product.CLASSES.stream().map(JavaClass::getName)).containsAll(expected);
    }
  }
}
