package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.spi.option.Option;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code --spark} refuses before it looks for Spark. The rest is tested in adapters-spark. */
final class SparkCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "diameter e.csv | but not diameter",
        "distances e.csv --from a --tree | --tree does not go with --spark",
        "path e.csv --from a --to b --cost km | --cost does not go with --spark",
        "steps e.csv --pairs p.txt | --pairs does not go with --spark",
        "info e.csv --neighbor-order listed | --neighbor-order does not go with --spark",
        "info | standard input",
        "info e.csv - | standard input"
      })
  void whatSparkDoesNotAnswerIsRefusedByName(String words, String cause) {
    Breadth.Output output = Breadth.in(folder).run("graph " + words + " --spark local");

    assertThat(output.exitCode()).isEqualTo(2);
    assertThat(output.err()).contains(cause);
  }

  @Test
  void theOptionsListedByNameAreTheSolvers() {
    assertThat(Discovery.find(List.of()).solver("graph").options())
        .extracting(Option::name)
        .containsAll(SparkCommand.SOLVER_OPTIONS);
  }

  @Test
  void aBatchDoesNotAnswerOnOneMachineInstead() {
    Breadth.Output output =
        Breadth.in(folder)
            .withFile("e", "1 2\n")
            .withFile("b", "graph info e --directed --spark local\n")
            .run("batch b");

    assertThat(output.out()).contains("bad-input", "leave out --spark");
  }

  @Test
  void theNameOfAFolderMayEndInASlash() {
    assertThat(SparkCommand.allowingFolder(List.of("distances", "in/", "-o", "out/")))
        .containsExactly("distances", "in/", "-o", "out");
    assertThat(SparkCommand.allowingFolder(List.of("distances", "--output=s3a://b/out/")))
        .endsWith("--output=s3a://b/out");
  }
}
