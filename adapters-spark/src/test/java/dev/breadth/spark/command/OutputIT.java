package dev.breadth.spark.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.answer.Status;
import dev.breadth.spark.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writing a result never costs users anything of their own. */
final class OutputIT extends InPieces {
  private static String tree() {
    return IntStream.range(0, 200)
        .mapToObj(at -> at / 3 + "," + (at + 1) + "\n")
        .collect(joining());
  }

  @Test
  void aFileThatWasPutAmongTheResultsIsKept() throws IOException {
    String command = "distances @e --directed --from 1 -o @out.parquet";
    both.withFile("e", "1 2\n").onSpark(command);
    assertThat(both.onSpark(command).status()).isEqualTo(Status.SOLVED);
    assertThat(LocalSpark.session().read().parquet(folder + "/out.parquet").schema().simpleString())
        .isEqualTo("struct<state:string,depth:bigint>");

    both.withFile("out.parquet/part-notes.txt", "mine");
    assertThat(both.onSpark(command).text()).contains("there already");
    assertThat(folder.resolve("out.parquet/part-notes.txt")).hasContent("mine");
  }

  @Test
  void aLinkStaysALinkAndAPrivateFolderPrivate() throws IOException {
    Path real = Files.createDirectory(folder.resolve("real"));
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwx------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);

    both.withFile("e", "1 2\n").onSpark("distances @e --directed --from 1 -o @link");

    assertThat(link).isSymbolicLink();
    assertThat(real.resolve("_BREADTH")).exists();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rwx------");
  }

  @Test
  void aDescriptorOfTheShellIsRefused() throws IOException {
    both.withFile("e", "1 2\n");
    for (String option : List.of("-o ", "--output=", "--avoid-file ")) {
      assertThat(both.onSpark("info @e --directed " + option + "/dev/fd/99999").text())
          .contains("only in this shell");
    }
  }

  @Test
  void distancesFillAFolderThatReplacesOnlyAnEarlierResult() throws IOException {
    both.withFile("in/e.csv", "from,to\n" + tree() + "9,=1+1\n9,\"a,\"\"b\"\"\"\n")
        .withFile("other/part-0.csv", "mine");
    String command = "distances @in --directed --from 0";
    assertThat(both.onSpark(command + " --max-depth 1 -o @out"))
        .isEqualTo(new BothWays.Output(Status.SOLVED, ""));
    assertThat(both.onSpark(command + " -o @out").status()).isEqualTo(Status.SOLVED);
    assertThat(both.onSpark(command + " -o @out --avoid nobody").status())
        .isEqualTo(Status.BAD_INPUT);
    assertThat(both.onSpark(command + " -o @other").text()).contains("there already");
    assertThat(both.onSpark(command + " -o .").text()).contains("the working folder");
    assertThat(both.onSpark(command + " -o @in").text()).contains("one of the inputs");

    StringBuilder joined = new StringBuilder("state,depth\n");
    try (Stream<Path> files = Files.list(folder.resolve("out"))) {
      for (Path part :
          files
              .filter(file -> file.getFileName().toString().startsWith("part-"))
              .sorted()
              .toList()) {
        joined.append(Files.readString(part).replaceFirst("^state,depth\n", ""));
      }
    }
    assertThat(joined).hasToString(both.onOneMachine(command + " --output-format csv").text());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in", "other", "out");
    assertThat(folder.resolve("other/part-0.csv")).hasContent("mine");
  }
}
