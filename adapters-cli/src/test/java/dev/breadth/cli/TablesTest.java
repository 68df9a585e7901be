package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables of edges through the command line: parts, filters and exports. */
class TablesTest {
  private static final String PAYMENTS =
      "from,to,amount,note\n007,=1+1,5,\"a \"\"b\"\" <c>\"\n=1+1,Zoë & co,7.5,\n007,=1+1,6,again\n";

  @TempDir Path folder;
  private Breadth breadth;

  @BeforeEach
  void writeTable() {
    breadth = Breadth.in(folder).withFile("p.csv", PAYMENTS);
  }

  private void writePart(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    breadth.withFile(name, text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"graphml", "gexf", "dot", "parquet"})
  void anExportReadsBackWithItsNamesAndColumns(String extension) {
    String question =
        "graph subgraph --directed --from 007 --show amount --show note --exact-names --output-format csv ";
    assertThat(
            breadth
                .run("graph subgraph p.csv --directed --from 007 -o out." + extension)
                .exitCode())
        .isZero();
    String options = extension.equals("dot") ? " --name-by id" : "";
    assertThat(breadth.run(question + "out." + extension + options))
        .isEqualTo(breadth.run(question + "p.csv"));
  }

  @Test
  void aLargeResultTakesSeveralRowGroups() {
    breadth.withFile(
        "chain",
        IntStream.range(0, 140_000).mapToObj(at -> at + " " + (at + 1) + "\n").collect(joining()));
    breadth.run("graph distances chain --directed --from 0 --tree -o tree.parquet");
    assertThat(
            breadth
                .run(
                    "graph tree.parquet --directed --columns previous,state --missing skip --from 0 --to 140000")
                .out())
        .isEqualTo("140000\n");
  }

  @Test
  void aFileForGraphsTakesNoOtherAnswer() {
    assertThat(breadth.run("graph info p.csv --directed -o out.gexf").err())
        .contains("'subgraph' alone");
    assertThat(folder.resolve("out.gexf")).doesNotExist();
  }

  @Test
  void aColumnMakesNoLinkInAPicture() {
    breadth.withFile("u.csv", "from,to,URL\na\\,b,javascript:x\n");
    assertThat(breadth.run("graph subgraph u.csv --directed --from a\\ --output-format dot").out())
        .contains("URL_text=\"javascript:x\"", "[label=\"a&#92;&#92;\"]")
        .doesNotContain("\\\"");
  }

  @Test
  void columnsOfSeveralFilesAreMatchedByName() {
    breadth.withFile("q.csv", "amount,to,from\n1,end,Zoë & co\n9,last,Zoë & co\n");
    assertThat(breadth.run("graph order p.csv q.csv --directed --from 007 --where amount>5").out())
        .endsWith(" last\n")
        .doesNotContain("end");
    assertThat(breadth.run("graph info p.csv q.csv --directed --where note=again").err())
        .contains("q.csv", "note");
  }

  @Test
  void aFoldersNamesAreColumns() throws IOException {
    writePart("t/year=2025/part-0.csv", "from,to\na,b\n");
    writePart("t/year=2026/part-0.csv", "from,to\nb,c\n");
    writePart("t/_SUCCESS", "");
    assertThat(breadth.run("graph t --directed --from a --to c --time year").out())
        .isEqualTo("2\n");
    assertThat(breadth.run("graph t --directed --from a --to c --where year=2025").out())
        .isEqualTo("-1\n");
  }

  @Test
  void aMissingOrDamagedPartIsRefused() throws IOException {
    writePart("t/part-0.csv", "from,to\na,b\n");
    writePart("t/part-2.csv", "from,to\nb,c\n");
    assertThat(breadth.run("graph info t --directed").err())
        .contains("part-1.csv seems to be missing");
    writePart("t/part-1.csv", "from,to\nx,\"y\n");
    assertThat(breadth.run("graph info t --directed").err()).contains("part-1.csv, line 2");
  }

  @Test
  void timesInSeveralSpellingsAreCompared() {
    breadth.withFile(
        "d.csv",
        "from,to,at\na,b,2026/03/01\nb,c,2026-03-01 01:00+01:00\nc,d,2026-02-28T23:59:59.9Z\n");
    assertThat(breadth.run("graph order d.csv --directed --from a --where at>=2026-03-01").out())
        .isEqualTo("a b c\n");
  }

  @Test
  void anUnknownColumnOrUnfitCellIsNamed() {
    assertThat(breadth.run("graph info p.csv --directed --where sum>1").err())
        .contains("amount", "note");
    assertThat(breadth.run("graph info p.csv --directed --where note>1").err())
        .contains("p.csv, line 2");
  }

  @Test
  void linesThatDifferInAFilterShareTheTable() {
    breadth.withFile(
        "batch.txt",
        Stream.of(5, 7, 6)
            .map(least -> "graph info p.csv --directed --where 'amount>=" + least + "'\n")
            .collect(joining()));
    assertThat(
            breadth
                .run("batch batch.txt")
                .out()
                .lines()
                .map(line -> line.replaceAll(".*\"edges\":(\\d).*", "$1")))
        .containsExactly("2", "1", "2");
  }
}
