package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A resumed batch gives what an unbroken one would, or is refused. */
final class ResumeTest {
  private static final String RESUME = "batch jobs.txt -o out.json --resume";
  private static final String ROS =
      "image: floor.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

  @TempDir Path folder;

  private Breadth withBatch(String... lines) {
    return Breadth.in(folder)
        .withFile("jobs.txt", String.join("\n", lines) + "\n" + StoppedBatch.LAST_LINE)
        .withFile("g.txt", "a b\nb c\n")
        .withFile("late.txt", "1 2\n")
        .withFile("pairs.txt", "a c\n")
        .withFile("from.txt", "a\n")
        .withFile("map.yaml", ROS)
        .withFile("floor.pgm", "P2\n2 1\n255\n254 254\n");
  }

  private String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "graph g.txt --directed --from a --to c|g.txt",
        "graph g.txt --directed --pairs pairs.txt|pairs.txt",
        "graph g.txt --directed --from-file from.txt --to c|from.txt",
        "grid map.yaml --from 0,0 --to 0,1|floor.pgm"
      })
  void aChangedInputIsRefusedUntilItIsRestored(String line, String input) throws IOException {
    Breadth breadth = withBatch(line, line, "line --from 1 --to 2", "line late.txt");
    StoppedBatch.leave(folder, 3, "");
    String whole = breadth.run("batch jobs.txt").out();
    String partial = read("out.json.partial");
    String before = read(input);
    FileTime modified = Files.getLastModifiedTime(folder.resolve(input));

    breadth.withFile(input, before.replace('a', 'b').replace("254 ", "000 "));
    Files.setLastModifiedTime(folder.resolve(input), modified);
    Breadth.Output refused = breadth.run(RESUME);

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(input + " has changed");
    assertThat(read("out.json.partial")).isEqualTo(partial);
    assertThat(breadth.withFile(input, before).run(RESUME).exitCode()).isZero();
    assertThat(read("out.json")).isEqualTo(whole);
  }

  @Test
  void anInputThatHasAppearedOrGoneHasChanged() throws IOException {
    Breadth breadth = withBatch("line new.txt", "graph info g.txt --directed", "line late.txt");
    StoppedBatch.leave(folder, 2, "");

    assertThat(breadth.withFile("new.txt", "1 2").run(RESUME).err())
        .contains("new.txt has changed");
    Files.delete(folder.resolve("new.txt"));
    Files.delete(folder.resolve("g.txt"));
    assertThat(breadth.run(RESUME).err()).contains("g.txt has changed");
  }

  @Test
  void aChangedJarIsRefused() throws IOException {
    Breadth breadth = withBatch("stairs", "stairs");
    Path jar = Jar.ofSolvers("Stairs").writeTo(folder.resolve("a.jar"));
    StoppedBatch.leave(folder, 1, "--plugins a.jar");
    Files.delete(jar);
    Jar.ofSolvers("Stairs", "Sees").writeTo(jar);

    assertThat(breadth.run(RESUME + " --plugins a.jar").err()).contains("a.jar has changed");
  }

  @Test
  void anInputOfUnfinishedLinesMayChangeAndTheFolderMayMove(@TempDir Path elsewhere)
      throws IOException {
    Breadth breadth = withBatch("graph g.txt --directed --from a --to c", "line late.txt");
    StoppedBatch.leave(folder, 1, "");
    breadth.withFile("late.txt", "5 17\n");
    for (String name : folder.toFile().list()) {
      Files.move(folder.resolve(name), elsewhere.resolve(name));
    }

    assertThat(Breadth.in(elsewhere).run(RESUME).exitCode()).isZero();
    assertThat(elsewhere.resolve("out.json"))
        .content()
        .containsSubsequence("\"steps\":2", "\"steps\":4");
  }

  /** The files are those that a kill left of a run of release 0.1.0, after its third line. */
  @Test
  void aRunOfTheFirstReleaseResumes() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/stopped-0.1.0"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    String kept = read("out.json.partial");

    Breadth.Output output =
        Breadth.in(folder).withFile("late.txt", "3 11\n").run(RESUME + " --timeout 1m");

    assertThat(output.err()).isEqualTo("breadth: 7 results: 5 solved, 2 bad-input\n");
    assertThat(read("out.json"))
        .isEqualTo(
            kept
                + """
                {"line":4,"case":1,"from":"3","to":"11","status":"solved","steps":3}
                {"line":5,"status":"bad-input","message":"--draw: p-2.svg is the picture of line 2; draw to another file"}
                {"line":6,"status":"solved","steps":1,"states":["a","b"]}
                """);
  }

  @Test
  void aPictureIsRememberedAfterALongAnswer() throws IOException {
    Breadth breadth =
        withBatch(
            "line order --from 0 --max 99999 --draw p.svg", "line --from 1 --to 2 --draw p.svg");
    StoppedBatch.leave(folder, 1, "");
    breadth.run(RESUME);

    assertThat(read("out.json").lines().toList().get(1)).contains("is the picture of line 1");
  }

  @Test
  void theFilesBesideTheOutputReplaceNoInput() throws IOException {
    Breadth breadth =
        withBatch("line out.json.partial.sha256").withFile("out.json.partial.sha256", "5 17\n");

    assertThat(breadth.run(List.of("batch", "jobs.txt", "-o", "out.json")).err())
        .contains("is in the way");
    assertThat(read("out.json.partial.sha256")).isEqualTo("5 17\n");
    assertThat(folder.resolve("out.json.partial")).doesNotExist();
  }
}
