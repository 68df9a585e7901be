package dev.breadth.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @ParameterizedTest
  @ValueSource(strings = {"graphml", "gexf"})
  void markupAndLineBreaksInXmlReadBackAsTheyWere(String extension) {
    String odd = "\"<a b='\"\"'>&amp;]]>\t\n\r\ud83d\ude00.\"";
    breadth.withFile("odd.csv", "from,to,<&>\na,%s,%s\n".formatted(odd, odd));
    breadth.run("graph subgraph odd.csv --directed --from a -o odd." + extension);

    String question =
        "graph subgraph --directed --from a --show <&> --exact-names --output-format csv ";
    assertThat(breadth.run(question + "odd." + extension).out()).contains(odd + ",0,1," + odd);
  }

  @ParameterizedTest
  @CsvSource({
    "long, 0 -5 123456789012345678",
    "double, 1 -0 0.5 1.5e3 2E-07 123456789012345.5",
    "string, 007",
    "string, +1",
    "string, -",
    "string, 1.",
    "string, .5",
    "string, 12e4",
    "string, 1.5e100",
    "string, 1.5x",
    "string, 1234567890123456789",
    "string, 1234567890123456 0.5"
  })
  void aColumnGetsTheNarrowestTypeThatKeepsItsCells(String type, String cells) {
    breadth.withFile("n.csv", "from,to,n\na,b,\na,b," + cells.replace(" ", "\na,b,") + "\n");
    assertThat(
            breadth.run("graph subgraph n.csv --directed --from a --output-format graphml").out())
        .contains("attr.name=\"n\" attr.type=\"" + type + "\"");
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
  void eachSideIsCheckedForNumbersInTwoSpellings() {
    breadth.withFile("s.csv", "user,item\nann,7\nbob,7.0\n");
    assertThat(breadth.run("graph info s.csv --columns user,item --undirected --two-sided").err())
        .contains("--numbers value");
  }

  @Test
  void attributesMayHoldAHash() {
    breadth.withFile(
        "h", "a b {'kind': 'wire'} # first\nb d {'memo': \"it's # 12\", 'kind': 'wire'}\n");
    assertThat(breadth.run("graph h --directed --from a --to d --where kind=wire").out())
        .isEqualTo("2\n");
  }

  @Test
  void aBadColumnSpoilsOnlyTheLinesThatWantIt() {
    breadth.withFile(
        "g.gexf",
        "<gexf><graph><attributes class='edge'><attribute id='s'/></attributes><node id='a'/><node id='b'/>"
            + "<edge source='a' target='b'><attvalues><attvalue for='s' value='1'/><attvalue for='s' value='2'/></attvalues></edge></graph></gexf>");
    assertThat(
            breadth
                .withInput(
                    "graph path g.gexf --from a --to b --rows\ngraph g.gexf --from a --to b\n")
                .run("batch --jobs 1")
                .out()
                .lines()
                .map(line -> line.contains("solved")))
        .containsExactly(false, true);
  }

  @Test
  void anEdgeThatIsListedBothWaysIsExportedOnceIfItsRowsAgree() {
    breadth
        .withFile("m.graph", "2 1 1\n2 4\n1 4\n")
        .withFile("t.csv", "from,to,day\na,b,5\nb,a,1\n");
    assertThat(breadth.run("graph subgraph m.graph --from 1 --output-format dot").out())
        .containsOnlyOnce(" -- ");
    assertThat(breadth.run("graph subgraph t.csv --from a --output-format dot").out())
        .contains("\"a\" -> \"b\" [day=5]", "\"b\" -> \"a\" [day=1]");
  }

  @Test
  void trueHasAnyCase() {
    breadth.withFile("b.csv", "from,to,ok\na,b,True\nb,c,TRUE\nc,d,False\n");
    assertThat(breadth.run("graph order b.csv --directed --from a --where ok=true").out())
        .isEqualTo("a b c\n");
  }

  @Test
  void eachFileSpellsAndPlacesItsOwnCosts() {
    breadth
        .withFile("1.csv", "from;to;w;v\na;b;1,5;100\n")
        .withFile("2.csv", "from,to,v,w\nb,c,100,1\n")
        .withFile("3.csv", "from,to,w\nb,c,\"1,500\"\n");
    assertThat(breadth.run("graph 1.csv 2.csv --directed --from a --to c --cost 3").out())
        .isEqualTo("2.5\n");
    assertThat(breadth.run("graph 1.csv 3.csv --directed --from a --to c --cost w").err())
        .contains("decimals or thousands");
  }

  @Test
  void aRecordsLateAndNestedKeysAreColumns() {
    breadth.withFile(
        "r.jsonl",
        "{\"meta\":{\"x\":1},\"from\":\"a\",\"to\":\"b\"}\n".repeat(150)
            + "{\"from\":\"b\",\"to\":\"c\",\"flag\":\"odd\"}\n");
    assertThat(breadth.run("graph path r.jsonl --directed --from a --to c --rows").out())
        .contains("meta.x=1", "flag=odd");
  }

  @Test
  void aFinishedJobsPartsMayHaveNoRowOrOne() throws IOException {
    writePart("t/part-00000-x.json", "");
    writePart("t/part-00001-x.json", "{\"from\":\"a\",\"to\":\"b\"}\n");
    writePart("t/_SUCCESS", "");
    assertThat(breadth.run("graph t --directed --from a --to b").out()).isEqualTo("1\n");
  }

  @Test
  void partsAreCountedOnlyWhereTheirNamesCountThem() throws IOException {
    writePart("t/data_2026.csv", "from,to\na,b\n");
    assertThat(breadth.run("graph info t --directed").exitCode()).isZero();
    writePart("t/train-00001-of-00002.csv", "from,to\na,b\n");
    assertThat(breadth.run("graph info t --directed").err()).contains("only 1 of the 2 parts");
  }

  @Test
  void anEmptySubgraphKeepsItsColumns() {
    assertThat(
            breadth
                .run(
                    "graph subgraph p.csv --directed --from nobody --skip-unknown --output-format csv")
                .out())
        .isEqualTo("source,target,source_depth,target_depth,amount,note\n");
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

  @Test
  void onlyTheRowsThatPassNeedACost() {
    breadth.withFile("c.csv", "from,to,fee,day\na,b,,1\na,c,-2,1\na,d,1.5,1\nd,b,2,2\n");
    String question = "graph steps c.csv --directed --from a --to b --cost fee --json ";
    for (String more : List.of("", " --time day")) {
      assertThat(breadth.run(question + "--where fee!= --where fee>=0" + more).out())
          .contains("\"cost\":3.5");
      assertThat(breadth.run(question + "--where fee!=" + more).out())
          .contains("line 3: its cost is missing, or is no plain number");
      assertThat(breadth.run(question + "--where day=1" + more).out())
          .contains("line 2: the edge has no cost");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from,to,weight\na,b,1\nb,a,1\nb,c,-1\nc,b,-1\n",
        "a b 1\nb a 1\nb c -1\nc b -1\n",
        "a b 1\nb a 1\nb c -1\nc b 7\n"
      })
  void aDroppedRowNeedsNoCostWithoutAHeaderOrADirection(String table) {
    String question = "graph --from a --to b --cost weight --json t --where weight";
    breadth.withFile("t", table);
    assertThat(breadth.run(question + ">0").out()).contains("\"cost\":1");
    assertThat(breadth.run(question + "<9").out()).contains("bad-input", "t, line ");
  }

  @Test
  void aCommentAboveOneFileIsNoHeader() {
    breadth.withFile("a.txt", "1 2\n").withFile("b.txt", "# Directed graph\n2 3\n");
    for (String files : List.of("a.txt b.txt", "b.txt a.txt")) {
      assertThat(breadth.run("graph order " + files + " --directed --from 1").out())
          .isEqualTo("1 2 3\n");
    }
    breadth.withFile("c.txt", "# src dst\n1 2\n").withFile("d.txt", "# dst src\n3 2\n");
    assertThat(breadth.run("graph info c.txt d.txt --directed").err()).contains("--columns");
    breadth
        .withFile("e.txt", "# src dst w t\n1 2 5 100\n")
        .withFile("f.txt", "# from to t w\n2 3 200 7\n");
    assertThat(breadth.run("graph info e.txt f.txt --directed --where w<10").err())
        .contains("--columns");
  }
}
