package dev.breadth.spark.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.spark.LocalSpark;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A table that is cut into pieces is read as the whole one is, mistakes and their lines included.
 */
final class ReadingIT extends InPieces {
  private static String rows(int from, int to, String pattern) {
    return IntStream.range(from, to)
        .mapToObj(at -> pattern.formatted(at / 3, at + 1, at % 10))
        .collect(joining());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aBadRowIsNamedByItsLine(String lineEnd) throws IOException {
    both.withFile(
        "t.csv",
        ("\ufeffTitle\nfrom;to\n"
                + rows(0, 300, "%s;%s\n")
                + "5;NA\n"
                + rows(0, 200, "%s;%s\n")
                + "NA;5\n")
            .replace("\n", lineEnd));
    both.bothRefuse("info @t.csv --directed", "line 303");
  }

  @Test
  void aFilterNamesTheColumnOrTheCellThatItCannotUse() throws IOException {
    both.withFile("t.csv", "from,to,n\n" + rows(0, 300, "%s,%s,%s\n") + "1,2,many\n");
    both.bothRefuse("info @t.csv --directed --where n>3", "line 302");
    both.bothRefuse("info @t.csv --directed --where m>3", "no column");
  }

  @Test
  void cellsMayHoldLineBreaks() throws IOException {
    both.withFile("t.csv", "from,to,note\n" + rows(0, 120, "%s,%s,\"a\n7,8\n9,%s\n\"\n"));
    both.bothAnswer("info @t.csv --directed");
  }

  @Test
  void inchMarksDoNotHideTheLineBreaksOfOtherCells() throws IOException {
    both.withFile(
        "t.csv", "from,to,size,note\n" + rows(0, 200, "%s,%s,%s\",\"a \"\"b\"\"\n7,8\"\n"));
    both.bothAnswer("info @t.csv --directed");
  }

  @Test
  void whatCannotBeCutAtAnyByteIsReadByOneTask() throws IOException {
    String text = rows(0, 300, "é%s é%s\n");
    try (OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("e.txt.gz")))) {
      packed.write(text.getBytes(UTF_8));
    }
    Files.writeString(folder.resolve("wide"), text, StandardCharsets.UTF_16);
    both.bothAnswer("components @e.txt.gz @wide --directed");
  }

  @Test
  void theFilesOfAFolderAreOneTable() throws IOException {
    both.withFile("t/year=2025/part-0.csv", "from,to\n" + rows(0, 200, "%s,%s\n"))
        .withFile("t/year=2026/part-0.csv", "to,from\n" + rows(200, 220, "%2$s,%1$s\n"))
        .withFile("t/year=2026/part-1.csv", "from,to\n" + rows(220, 400, "%s,%s\n"))
        .withFile("t/_SUCCESS", "");
    both.bothAnswer("components @t --directed --where year=2026");
    both.withFile("t/year=2026/part-2.csv", rows(0, 90, "%s,%s\n"));
    both.bothRefuse("info @t --directed", "header");
    both.withFile("t/_temporary/0", "");
    both.bothRefuse("info @t --directed", "has not finished");
    both.bothRefuse("info @nothing --directed", "no such file");
  }

  @Test
  void directionIsNotGuessed() throws IOException {
    String forward = "from,to,n\n" + rows(0, 100, "%s,%s,%s\n");
    both.withFile("one.csv", forward).withFile("two.csv", forward + rows(0, 100, "%2$s,%1$s,0\n"));
    both.bothRefuse("info @one.csv", "--directed");
    both.bothAnswer("info @two.csv");
    both.bothAnswer("info @two.csv --where n>0");
  }

  @Test
  void whatOnlyTheWholeFileShowsIsRefused() throws IOException {
    String edges = rows(3, 303, "%s %s\n");
    both.withFile("short", "# Directed graph\n# Nodes: 303 Edges: 301\n" + edges)
        .withFile("whole", "# Directed graph\n# Nodes: 303 Edges: 300\n" + edges)
        .withFile("sized", "303 300\n" + edges)
        .withFile("spelled", edges + "2.0 900\n" + rows(1000, 1200, "x%s x%s\n"));
    both.bothRefuse("info @short", "the file has 300");
    both.bothAnswer("info @whole");
    both.bothRefuse("info @sized --directed", "numbers of vertices and edges");
    assertThat(both.onSpark("info @spelled --directed").text()).contains("spelled in two ways");
    assertThat(both.withFile("g.dot", "digraph { a -> b }").onSpark("info @g.dot").text())
        .contains("is read as dot");
  }

  @Test
  void parquetIsCutBetweenRowGroups() {
    LocalSpark.session()
        .range(0, 3000, 1, 2)
        .selectExpr(
            "id % 700 as src",
            "cast(id * 7 % 900 as int) as dst",
            "date_add(date'2026-01-01', cast(id % 9 as int)) as day")
        .write()
        .option("parquet.block.size", 2000)
        .option("compression", "zstd")
        .parquet(folder.resolve("t").toString());
    LocalSpark.limitTasksTo(3000);
    both.bothAnswer("info @t --directed --where day>=2026-01-05");
  }

  @Test
  void packedParquetIsRead() throws IOException {
    LocalSpark.session()
        .range(0, 300, 1, 1)
        .selectExpr("id % 70 as src", "id % 90 as dst")
        .write()
        .parquet(folder + "/t");
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder.resolve("t"), "part-*");
        OutputStream packed =
            new GZIPOutputStream(Files.newOutputStream(folder.resolve("t.parquet.gz")))) {
      Files.copy(parts.iterator().next(), packed);
    }
    both.bothAnswer("info @t.parquet.gz --directed");
  }

  @Test
  void aPipeIsRefusedAndNotWaitedFor() throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("mkfifo", folder + "/pipe").start().waitFor()).isZero();
    assertThat(both.onSpark("info @pipe --directed").text()).contains("is a pipe");
  }

  @Test
  void anUnknownNameGetsTheSameAdvice() throws IOException {
    both.withFile("e", "anne 0\n" + rows(0, 400, "%s %s\n") + "Anna 0\n");
    both.bothRefuse("layers @e --directed --header no --from anna", "'Anna' or 'anne'");
    both.bothRefuse("layers @e --directed --header no --from nobody", "run from '0' to 'anne'");
  }
}
