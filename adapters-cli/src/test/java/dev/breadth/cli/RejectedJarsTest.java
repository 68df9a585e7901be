package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Rejection;
import dev.breadth.spi.ApiVersion;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each flaw is named with its cause and remedy, and everything else keeps working. */
final class RejectedJarsTest {
  @TempDir Path folder;

  static Stream<Arguments> flawedJars() {
    int newer = Runtime.version().feature() + 1;
    return Stream.of(
        arguments(Jar.unlisted(), "lists no solver", "META-INF/services/dev.breadth.spi.Solver"),
        arguments(Jar.ofSolvers(), "lists no solver", "META-INF/services/dev.breadth.spi.Solver"),
        arguments(
            Jar.unlisted().listing(RulesSolver.class.getName(), "Solvers", "Stairs"),
            "RulesSolver",
            "rename that file"),
        arguments(
            Jar.unlisted().listing("dev.breadth.spi.Solvr", "Solvers", "Stairs"),
            "no such service",
            "check the file's name"),
        arguments(
            Jar.ofSolvers("Stairs").needingApi(ApiVersion.CURRENT + 1),
            "needs plugin API " + (ApiVersion.CURRENT + 1),
            "upgrade Breadth"),
        arguments(Jar.ofSolvers("Stairs").needingApi("latest"), "'latest'", "whole number"),
        arguments(
            Jar.ofSolvers("Stairs").with("META-INF/MANIFEST.MF", "no colon\n"),
            "cannot be read",
            "build it again"),
        arguments(
            Jar.ofSolvers("Stairs").compiledForJava(newer, "Stairs"),
            "compiled for Java " + newer,
            "--release"),
        arguments(
            Jar.ofSolvers("Stairs").with(Jar.entryOf("Stairs"), "garbage"),
            "damaged class file",
            "build the jar again"),
        arguments(Jar.ofSolvers("Absent"), "Absent, which is not in the jar", "correct the name"),
        arguments(
            Jar.ofSolvers("Sees").without("Stairs"),
            "needs the class fixture.Solvers$Stairs",
            "pack it"),
        arguments(
            Jar.ofSolvers("NeedsLibrary").without("Library"),
            "needs the class fixture.Solvers$Library",
            "Class-Path"),
        arguments(
            Jar.ofSolvers("NeedsEngine"),
            "dev.breadth.engine.Cancellation",
            "use only dev.breadth.spi"),
        arguments(Jar.ofSolvers("Library"), "does not implement", "implement it"),
        arguments(Jar.ofSolvers("NeedsArgument"), "cannot be constructed", "takes no arguments"),
        arguments(
            Jar.ofSolvers("Throwing"),
            "threw java.lang.IllegalStateException: no licence",
            "-v shows where"),
        arguments(Jar.ofSolvers("BadStatic"), "starts with --", "-v shows where"),
        arguments(Jar.ofSolvers("TakesLine"), "same id as a built-in one", "another id"),
        arguments(Jar.ofSolvers("NullId"), "id() returned null", "return a value"),
        arguments(Jar.ofSolvers("SpacedId"), "'my stairs'", "letters, digits"),
        arguments(Jar.ofSolvers("ThrowingSummary"), "summary() threw", "-v shows where"),
        arguments(Jar.ofSolvers("NullOptions"), "options() returned null", "return a value"),
        arguments(Jar.ofSolvers("NullOption"), "options() holds null", "only values"),
        arguments(Jar.ofSolvers("OptionTwice"), "--top twice", "keep one"),
        arguments(Jar.ofSolvers("NoQuestions"), "questions() is empty", "at least one"),
        arguments(Jar.ofSolvers("ReadsUnknown"), "which no format gives", "list a format"),
        arguments(
            Jar.ofSolvers("Moody").listing(InputFormat.class.getName(), "Formats", "TakesTop"),
            "--top, which the format 'arrows' has",
            "rename the option"),
        arguments(
            Jar.ofFormats("Arrows", "Twin"), "format 'arrows' has the same name", "another name"),
        arguments(Jar.ofFormats("NullModel"), "model() returned null", "return a value"),
        arguments(
            Jar.ofFormats("TakesFrom"),
            "--from, which the solver 'line' has",
            "rename the option"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("flawedJars")
  void aFlawIsNamedAndSpoilsNothingElse(Jar jar, String cause, String remedy) throws IOException {
    jar.writeTo(folder.resolve("bad.jar"));
    Jar.ofSolvers("Sees").writeTo(folder.resolve("good.jar"));

    Catalog catalog = Discovery.find(List.of(folder));
    assertThat(catalog.services().rejections())
        .singleElement()
        .satisfies(rejection -> {
          assertThat(rejection.jar()).endsWith("bad.jar");
          assertThat(rejection.cause()).contains(cause);
          assertThat(rejection.remedy()).contains(remedy);
        });
    assertThat(catalog.solvers()).extracting(Solver::id).contains("sees", "line");
    assertThat(Breadth.in(folder).run("line --from 5 --to 17 --plugins .").out()).isEqualTo("4\n");
  }

  @Test
  void aCutOffJarShowsWhereverUsersLook() throws IOException {
    Path jar = Jar.ofSolvers("Stairs").writeTo(folder.resolve("cut.jar"));
    Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), (int) Files.size(jar) / 2));
    Breadth breadth = Breadth.in(folder);

    Breadth.Output listing = breadth.run("solvers --plugins .");
    assertThat(listing.out())
        .contains("Rejected:", "cut.jar", "cause:  it is cut off", "remedy: download");
    assertThat(listing.exitCode()).isZero();
    assertThat(breadth.run("solvers --json --plugins .").out())
        .contains("cut.jar\",\"cause\":\"it is cut off", "\"remedy\":\"download");
    assertThat(breadth.run("stairs --json --plugins .").out())
        .contains("bad-input", "no solver 'stairs'", "cut.jar: it is cut off");
    assertThat(breadth.run("line --from 5 --to 17 --plugins .").err())
        .contains("cut.jar", "breadth solvers")
        .hasLineCount(1);
  }

  @Test
  void emptyFilesBrokenLinksAndMissingFoldersAreNamed() throws IOException {
    Files.createFile(folder.resolve("empty.jar"));
    Files.createSymbolicLink(folder.resolve("link.jar"), folder.resolve("gone"));

    assertThat(Discovery.find(List.of(folder, folder.resolve("nowhere"))).services().rejections())
        .extracting(Rejection::message)
        .satisfiesExactly(
            message -> assertThat(message).contains("empty.jar: it is cut off"),
            message -> assertThat(message).contains("link.jar: it is not a file"),
            message -> assertThat(message).contains("nowhere: there is no such folder"));
  }

  @Test
  void aConstructorThatHangsOrThrowsLeavesTheRestOfItsJar() throws IOException {
    Catalog catalog =
        Discovery.find(
            Discovery.find(List.of()).services(),
            List.of(
                Jar.ofSolvers("Hanging", "Throwing", "Stairs").writeTo(folder.resolve("a.jar"))),
            Duration.ofSeconds(1));

    assertThat(catalog.services().rejections())
        .hasSize(2)
        .first()
        .extracting(Rejection::cause)
        .asString()
        .contains("Hanging was not ready");
    assertThat(catalog.solver("stairs").getClass().getSimpleName()).isEqualTo("Stairs");
  }

  @Test
  void ofTwoJarsWithOneIdTheEarlierIsUsedAndBothAreNamed() throws IOException {
    Path earlier = Jar.ofSolvers("Stairs").writeTo(folder.resolve("z.jar"));
    Path later = Jar.ofSolvers("Stairs").writeTo(folder.resolve("a.jar"));
    Catalog catalog = Discovery.find(List.of(earlier, later));

    assertThat(catalog.services().jarOf(catalog.solver("stairs"))).contains(earlier.toString());
    assertThat(catalog.services().rejections())
        .singleElement()
        .extracting(Rejection::message)
        .asString()
        .startsWith(later.toString())
        .contains("same id", earlier.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"batch", "solvers", "judge", "stress", "generate", "help"})
  void aCommandsNameIsReserved(String id) throws IOException {
    assertThat(causesFor(id, "--mine"))
        .singleElement()
        .asString()
        .contains("'" + id + "'", "reserved");
  }

  @Test
  void theOptionsThatAllSolversBeganWithAreReserved() throws IOException {
    assertThat(causesFor("mine", "--mine")).isEmpty();
    String reserved =
        "--input-format --tree --limit --max-depth --timeout --max-states --threads --stats --draw"
            + " --output --output-format --json --plugins --verbose --help --version";
    for (String option : reserved.split(" ", -1)) {
      assertThat(causesFor("mine", option))
          .singleElement()
          .asString()
          .contains(option + ", which every solver has");
    }
  }

  private List<String> causesFor(String id, String option) throws IOException {
    Path jar = folder.resolve("named.jar");
    if (!Files.exists(jar)) {
      Jar.ofSolvers("Named").writeTo(jar);
    }
    System.setProperty("fixture.id", id);
    System.setProperty("fixture.option", option);
    return Discovery.find(List.of(jar)).services().rejections().stream()
        .map(Rejection::cause)
        .toList();
  }
}
