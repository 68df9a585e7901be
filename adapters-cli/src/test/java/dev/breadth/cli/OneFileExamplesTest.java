package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the solvers in examples/one-file to the contract. */
@SuppressWarnings(
    "JUnitMethodInvoked") // These tests run the contract's tests on solvers of their own.
final class OneFileExamplesTest {
  private static final Path FOLDER = Breadth.PROJECT.resolve("examples/one-file");
  private static final Catalog CATALOG = Discovery.find(List.of(FOLDER));

  @TempDir Path folder;

  private static Example reading(String file) throws IOException {
    List<Line> lines =
        Files.readAllLines(FOLDER.resolve(file)).stream()
            .map(text -> new Line(file, 1, text))
            .toList();
    return Example.of("").reading(Lines.class, () -> Series.of(lines)::next);
  }

  private static void check(String id, Example example) {
    SolverContract contract =
        new SolverContract() {
          @Override
          protected Solver solver() {
            return CATALOG.solver(id);
          }

          @Override
          protected List<Example> examples() {
            return List.of(example);
          }

          @Override
          protected int enoughStates() {
            return 40_000;
          }
        };
    contract.givesTheKnownAnswers();
    contract.agreesWithThePlainSearch();
    contract.namesStatesApart();
  }

  @Test
  void eachAgreesWithThePlainSearch() throws IOException {
    assertThat(CATALOG.services().rejections()).isEmpty();
    check("knight", Example.of("").steps(6));
    check("bridge", Example.of("").cost(17));
    check("rush", reading("jam.txt").steps(8));
    check("sokoban", reading("warehouse.txt").steps(51));
  }

  @Test
  void theReplayPageHoldsTheBoards() throws IOException {
    Breadth.in(folder)
        .run(
            List.of(
                "rush",
                "path",
                FOLDER.resolve("jam.txt").toString(),
                "--draw",
                "page.html",
                "--plugins",
                FOLDER.toString()));

    assertThat(Files.readString(folder.resolve("page.html")))
        .contains("\"boards\":{\"0\":\"AA...B\\nC..D.B", "\"8\":\"");
  }
}
