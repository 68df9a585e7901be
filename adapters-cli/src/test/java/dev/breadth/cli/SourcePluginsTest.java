package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins that are one source file, and what their authors are told. */
final class SourcePluginsTest {
  private static final String STAIRS =
      """
      import dev.breadth.domain.rules.*;
      import dev.breadth.spi.*;
      public class Stairs implements RulesSolver {
        public String id() { return "stairs"; }
        public String summary() { return "Stufen hinauf, für alle."; }
        public Rules<Integer> rules(Request request) {
          return Rules.of(0, (at, moves) -> moves.add("up", at + 1), at -> at == 700);
        }
      }
      """;

  @TempDir Path folder;

  private Breadth.Output run(String source, String line) {
    return Breadth.in(folder).withFile("Mine.java", source).run(line + " --plugins Mine.java");
  }

  @Test
  void eachEditIsRun() {
    assertThat(run(STAIRS, "stairs")).isEqualTo(new Breadth.Output(0, "700\n", ""));
    assertThat(run(STAIRS.replace("700", "701"), "stairs").out()).isEqualTo("701\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void anyEditorMaySaveIt(String encoding) throws IOException {
    Files.writeString(
        folder.resolve("my stairs.java"),
        "\ufeff" + STAIRS.replace("\n", "\r\n"),
        Charset.forName(encoding));
    assertThat(Breadth.in(folder).run("stairs --help --plugins .").out()).contains("für alle");
  }

  @Test
  void anotherEncodingIsNamed() throws IOException {
    Files.writeString(folder.resolve("Stairs.java"), STAIRS, ISO_8859_1);
    assertThat(Breadth.in(folder).run("stairs --plugins .").err()).contains("save it as UTF-8");
  }

  @Test
  void eachPublicClassIsAProvider() {
    String more =
        """
        public class Ladder extends Stairs {
          public String id() { return "ladder"; }
          public static class Rope extends Stairs { public String id() { return "rope"; } }
          public abstract static class Base extends Stairs {}
        }
        class Hidden extends Stairs { public String id() { return "hidden"; } }
        """;
    assertThat(run("package a.b;" + STAIRS + more, "solvers").out())
        .contains("stairs (", "ladder (", "rope (")
        .doesNotContain("hidden", "Rejected");
    assertThat(run(STAIRS.replace("public class", "class"), "stairs").err())
        .contains("make the class public");
  }

  @Test
  void aCompilerErrorShowsItsLineAndSpoilsNoOtherSolver() {
    String broken = STAIRS.replace("at + 1", "att + 1");
    Breadth.Output output = run(broken, "stairs --json");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(List.of(output.out(), output.err()))
        .allMatch(text -> text.contains("Mine.java:7: cannot find symbol"));
    assertThat(run(broken, "line --from 5 --to 17").out()).isEqualTo("4\n");
  }

  @Test
  void itSeesTheApiAndNothingElse() {
    Breadth.in(folder).withFile("Beside.java", "public class Beside {}");
    for (String type : List.of("Beside", "dev.breadth.engine.Catalog", "com.google.inject.Guice")) {
      assertThat(run(STAIRS + "class Uses { " + type + " field; }", "stairs").err())
          .contains("Mine.java:10: ");
    }
    assertThat(
            run(
                    STAIRS
                        + "class Logs { org.slf4j.@org.jspecify.annotations.Nullable Logger log; }",
                    "stairs")
                .err())
        .isEmpty();
  }

  @Test
  void nothingIsLoadedUnasked() {
    assertThat(Breadth.in(folder).withFile("Stairs.java", STAIRS).run("stairs").err())
        .contains("there is no solver");
  }

  @Test
  void anExceptionShowsItsLine() {
    assertThat(run(STAIRS.replace("at + 1", "1 / at"), "stairs").err())
        .contains("/ by zero at Mine.java:7");
  }

  @Test
  void aFileForASolverThatListsNoModelPointsToReads() {
    assertThat(run(STAIRS, "stairs level.txt").err())
        .contains("reads()")
        .doesNotContain("too many");
  }

  @Test
  void aLimitSaysHowFarTheSearchGot() {
    assertThat(run(STAIRS, "stairs --max-states 100 --json").out())
        .contains("at depth 128, gave up", "\"lowerBound\":128");
    assertThat(
            run(STAIRS.replace("at + 1", "at + 1, 0.5"), "stairs path --max-states 100 --json")
                .out())
        .contains("\"lowerBound\":63.5");
    assertThat(run(STAIRS, "stairs layers --max-states 100 --json").out())
        .contains("at depth 128")
        .doesNotContain("lowerBound");
  }

  @Test
  void aCostThatComesLateIsAnsweredByCost() {
    String late =
        STAIRS.replace(
            "moves.add(\"up\", at + 1)",
            "{ if (at < 699) moves.add(\"up\", at + 1); else moves.add(\"up\", 700, 0.25); }");

    assertThat(run(late, "stairs --json").out()).contains("\"cost\":699.25");
    assertThat(run(late, "stairs path --output-format csv").out())
        .startsWith("step,state,move,cost")
        .endsWith("700,700,up,699.25\n");
    assertThat(run(late, "stairs distances").out()).endsWith("700\t699.25\n");
    assertThat(run(late, "stairs layers").exitCode()).isEqualTo(2);
    assertThat(run(late, "stairs path --draw route.svg").exitCode()).isZero();
  }
}
