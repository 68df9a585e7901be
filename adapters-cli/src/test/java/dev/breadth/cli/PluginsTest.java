package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.ApiVersion;
import dev.breadth.spi.Case;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a jar gets, and what a solver or format that misbehaves while it works can spoil. */
final class PluginsTest {
  @TempDir Path folder;

  private Breadth.Output run(Jar jar, String line) throws IOException {
    jar.writeTo(folder.resolve("jars/one.jar"));
    return Breadth.in(folder).run(line + " --plugins jars");
  }

  @Test
  void rulesAloneGetQuestionsOptionsOutputsLimitsAndHelp() throws IOException {
    Jar jar = Jar.ofSolvers("Stairs").needingApi(ApiVersion.CURRENT);
    assertThat(run(jar, "stairs --top 7")).isEqualTo(new Breadth.Output(0, "4\n", ""));
    assertThat(run(jar, "stairs order").out()).isEqualTo("0 1 2 3 4\n");
    assertThat(run(jar, "stairs count --top 7 --json").out()).contains("\"count\":\"4\"");
    assertThat(run(jar, "stairs distances --output-format csv").out())
        .contains("state,depth", "4,2");
    assertThat(run(jar, "stairs --top 999 --max-states 5").exitCode()).isEqualTo(3);
    assertThat(run(jar, "stairs --help").out()).contains("--top N", "The last stair.", "paths");
  }

  @Test
  void aJarAddsAJudgeProblem() throws IOException {
    Jar jar = Jar.ofProblems("LastDigit");
    Files.writeString(folder.resolve("n.in"), "123");
    assertThat(run(jar, "judge last-digit n.in")).isEqualTo(new Breadth.Output(0, "3\n", ""));
    assertThat(run(jar, "generate last-digit --output tests --cases 3").exitCode()).isZero();
    assertThat(folder.resolve("tests/02.in")).hasContent("1000");
  }

  @ParameterizedTest
  @CsvSource({
    "TakesBuiltInId, has the same id as a built-in one",
    "Twin, has the same id as one in",
    "ThrowingId, id() threw",
    "NullSummary, summary() returned null"
  })
  void aFlawedJudgeProblemLeavesTheOthers(String flawed, String cause) throws IOException {
    Jar jar = Jar.ofProblems("LastDigit", flawed);
    Files.writeString(folder.resolve("n.in"), "5 17");
    Breadth.Output judged = run(jar, "judge boj-1697 n.in");

    assertThat(judged.out()).isEqualTo("4\n");
    assertThat(judged.err()).contains("rejected all or part of");
    assertThat(run(jar, "judge --list").out()).containsOnlyOnce("last-digit");
    assertThat(run(jar, "solvers").out()).contains(cause);
  }

  @Test
  void aServiceListMayBeSavedByAnyEditor() throws IOException {
    Jar jar =
        Jar.unlisted()
            .with(
                "META-INF/services/" + Solver.class.getName(),
                "\ufeff# mine\r\n\r\n fixture.Solvers$Stairs # one\r\nfixture.Solvers$Stairs");
    assertThat(run(jar, "stairs")).isEqualTo(new Breadth.Output(0, "2\n", ""));
  }

  @Test
  void aJarSeesOnlyTheJdkTheApiAndSlf4j() throws IOException {
    Map<String, Boolean> isVisible =
        Map.of(
            "java.sql.Date", true,
            "dev.breadth.spi.Solver", true,
            "dev.breadth.domain.grid.Grid", true,
            "org.jspecify.annotations.Nullable", true,
            "org.slf4j.Logger", true,
            "dev.breadth.engine.Catalog", false,
            "dev.breadth.cli.plugin.Discovery", false,
            "com.google.inject.Guice", false,
            "tools.jackson.core.json.JsonFactory", false);
    String asked = isVisible.keySet().stream().map(name -> " --class " + name).collect(joining());
    String out = run(Jar.ofSolvers("Sees"), "sees --json" + asked).out();
    isVisible.forEach((name, visible) -> assertThat(out).contains("\"" + name + "\":" + visible));
  }

  @Test
  void jarsDoNotSeeEachOther() throws IOException {
    Jar.ofSolvers("Stairs").writeTo(folder.resolve("jars/a.jar"));
    Jar jar = Jar.ofSolvers("Sees").without("Library");
    assertThat(run(jar, "sees --json --class fixture.Solvers$Library").out())
        .contains("Library\":false");
  }

  @Test
  void theManifestMayNameLibraries() throws IOException {
    Jar.unlisted().writeTo(folder.resolve("jars/lib/library.jar"));
    Jar jar =
        Jar.ofSolvers("NeedsLibrary")
            .without("Library")
            .with("META-INF/MANIFEST.MF", "Class-Path: lib/library.jar\n");
    assertThat(run(jar, "stairs")).isEqualTo(new Breadth.Output(0, "2\n", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "throws, fault, 4, solver 'moody' failed: java.lang.IllegalStateException: not today",
    "overflows, fault, 4, solver 'moody' failed: it overflowed the stack",
    "cheats, fault, 4, solver 'moody' failed: it returned an illegal route",
    "arrays, fault, 4, equals and hashCode",
    "hangs, limit, 3, --timeout"
  })
  void aSolverThatMisbehavesSpoilsOnlyThatCase(
      String mood, String status, int exitCode, String message) throws IOException {
    Breadth.in(folder).withFile("moods.txt", "calm 1\n" + mood + " 2\ncalm 3\n");
    String timeout = mood.equals("hangs") ? "1s" : "1m";
    Breadth.Output output =
        run(Jar.ofSolvers("Moody"), "moody path moods.txt --json --threads 1 --timeout " + timeout);

    assertThat(output.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"steps\":2"),
            line -> assertThat(line).contains("\"status\":\"" + status + "\"", message),
            line -> assertThat(line).contains("\"steps\":2"));
    assertThat(output.exitCode()).isEqualTo(exitCode);
    assertThat(output.err()).doesNotContain("\tat ");
  }

  @Test
  void aBatchUsesItsJarsButALineLoadsNone() throws IOException {
    Jar.ofSolvers("Sees").writeTo(folder.resolve("other.jar"));
    Breadth.in(folder)
        .withFile("moods.txt", "throws 1\n")
        .withFile("all.txt", "moody moods.txt\nsees --plugins other.jar\nstairs --top 7\n");

    assertThat(run(Jar.ofSolvers("Moody", "Stairs"), "batch all.txt").out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"fault\""),
            line -> assertThat(line).contains("\"bad-input\""),
            line -> assertThat(line).contains("\"steps\":4"));
  }

  @Test
  void theTutorialShowsTheExampleAsItIs() throws IOException {
    String tutorial = Files.readString(Breadth.PROJECT.resolve("docs/plugins.md"));
    for (String file :
        List.of("main/java/example/jugs/WaterJugs", "test/java/example/jugs/WaterJugsTest")) {
      String source =
          Files.readString(Breadth.PROJECT.resolve("examples/water-jugs/src/" + file + ".java"));
      assertThat(tutorial)
          .contains(
              source.substring(source.indexOf("\n\n", source.lastIndexOf("import "))).strip());
    }
  }

  @Test
  void aBuiltInSolverReadsAJarsFormat() throws IOException {
    Breadth.in(folder).withFile("a.arrows", "5>17\n3>3\n");
    assertThat(run(Jar.ofFormats("Arrows"), "line a.arrows"))
        .isEqualTo(new Breadth.Output(0, "4\n0\n", ""));
    assertThat(run(Jar.ofFormats("Arrows"), "line --help").out()).contains("FROM>TO on each line.");
  }

  @ParameterizedTest
  @CsvSource({"MatchThrows, no idea", "MatchIsNull, returned null", "MatchReads, may only peek"})
  void aFormatThatFailsToMatchLeavesTheOthersWorking(String format, String cause)
      throws IOException {
    Breadth.in(folder).withFile("a.txt", "5 17\n");
    Breadth.Output output = run(Jar.ofFormats(format), "line a.txt");

    assertThat(output.out()).isEqualTo("4\n");
    assertThat(output.exitCode()).isZero();
    assertThat(output.err()).contains("format 'arrows'", "one.jar", cause);
  }

  @ParameterizedTest
  @CsvSource({"ReadThrows, too hard", "ReadIsNull, returned null", "ReadThrowsLater, too hard"})
  void aFormatThatFailsToReadIsNamedWithItsJar(String format, String cause) throws IOException {
    Breadth.in(folder).withFile("a.arrows", "5>17\n");
    Breadth.Output output = run(Jar.ofFormats(format), "line a.arrows --json");

    assertThat(output.out())
        .contains("\"fault\"", "the format 'arrows' of ", "one.jar", cause)
        .containsOnlyOnce("failed");
    assertThat(output.exitCode()).isEqualTo(4);
  }

  @Test
  void aFormatMayRefuseItsInput() throws IOException {
    Breadth.in(folder).withFile("a.arrows", "5 17\n");
    Breadth.Output output = run(Jar.ofFormats("ReadRefuses"), "line a.arrows");

    assertThat(output.err()).contains("a.arrows, line 1: expected an arrow");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @Test
  void theListingSaysWhereEachCameFrom() throws IOException {
    Jar jar = Jar.ofSolvers("Stairs").listing(InputFormat.class.getName(), "Formats", "Arrows");
    String file = folder.resolve("jars/one.jar").toString();

    assertThat(run(jar, "solvers").out())
        .contains("line (built-in)", "stairs (" + file + ")", "arrows (" + file + ")")
        .doesNotContain("Rejected");
    assertThat(run(jar, "solvers --json").out())
        .contains(
            "\"id\":\"stairs\"",
            "\"name\":\"arrows\"",
            "\"origin\":\"built-in\"",
            "\"origin\":\"" + file,
            "\"rejected\":[]");
  }

  @Test
  void furtherServicesAreMadeOnlyWhenWanted() throws IOException {
    Path jar =
        Jar.unlisted()
            .listing(Case.class.getName(), "Solvers", "Idle", "Throwing")
            .writeTo(folder.resolve("a.jar"));
    Catalog catalog = Discovery.find(List.of(jar));
    assertThat(catalog.services().rejections()).isEmpty();

    assertThat(catalog.services().of(Case.class))
        .singleElement()
        .extracting(catalog.services()::jarOf)
        .isEqualTo(Optional.of(jar.toString()));
    assertThat(catalog.services().of(Case.class)).isEqualTo(catalog.services().of(Case.class));
    assertThat(catalog.services().rejections()).hasSize(1);
    assertThat(Breadth.in(folder).run("solvers --plugins a.jar").out())
        .contains("Throwing does not implement");
  }
}
