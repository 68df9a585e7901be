package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.file.format.pairs.CsvRows;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CsvFormatTest extends GraphFiles {
  @Test
  void findsTheHeaderAndTheSeparator() {
    reads("g.csv", "Routes, winter\n\nweight;TARGET;Source\n1,5;b;a\n;;\n", "a>b b>", "--directed");
    reads("g.tsv", "from_id\tto_id\nA, x\t B\n", "A, x>B B>", "--directed");
    reads("g.csv", "Routes, winter\n\nfrom,to\na,b\n", "a>b b>", "--directed");
    reads("g.csv", "# Routes, winter\nfrom,to\na,b\n", "a>b b>", "--directed");
    reads("g.txt", "from,to\n1,2\nfrom,to\n2,1\n", "1-2 2-1");
    reads(
        "g.csv",
        "sep=;\n\"from\";\"to\"\n5\" disk;\"a \"\"b\"\"\"",
        "5\" disk>a \"b\" a \"b\">",
        "--directed");
  }

  @Test
  void takesColumnsByNameOrNumber() {
    reads("g.csv", "n,payer,payee\n1,a,b\n", "a> b>a", "--directed", "--columns=payee,payer");
    reads("g.csv", "x;a;1,5;b\ny;b;2;c\n", "a>b b>c c>", "--directed", "--columns=2,4");
    reads("g.csv", "Source,Target\na,b\n", "a>b b>", "--directed", "--columns=1,2");
    refusal("g.csv", "a,b\nb,c\n", "--directed").hasMessageContaining("--columns");
    refusal("g.csv", "p,q\nb,c\n", "--columns=p,r").hasMessageContaining("'p,q'");
  }

  @Test
  void followsGephisType() {
    reads("g.csv", "Source,Target,Type\na,b,Undirected\n", "a-b b-a");
    String mixed = "Source,Target,Type\na,b,Undirected\nb,c,Directed\n";
    reads("g.csv", mixed, "a>b b>a,c c>");
    reads("g.csv", mixed, "a>b b>c c>", "--directed");
    refusal("g.csv", "Source,Target,Type\na,b,road\n").hasMessageContaining("--undirected");
  }

  @Test
  void mixesTypesAnywhereInALargeFile() {
    Random random = new Random(2);
    StringBuilder text = new StringBuilder("Source,Target,Type\n");
    GraphBuilder expected = GraphBuilder.directed().listedOrder();
    for (int row = 0; row < 90_000; row++) {
      String from = "v" + row / 3;
      String to = "v" + (random.nextBoolean() ? row / 3 : random.nextInt(50_000));
      boolean isDirected = row > 40_000 && random.nextInt(3_000) == 0;
      text.append(String.join(",", from, to, isDirected ? "Directed\n" : "Undirected\n"));
      expected.edge(from, to);
      if (!isDirected) {
        expected.edge(to, from);
      }
    }
    assertThat(read("g.csv", text.toString(), "--neighbor-order=listed", "--threads=3"))
        .isEqualTo(show(expected.build()));
  }

  @Test
  void aRowLikeAnUnusualHeaderIsAnEdge() {
    assertThat(read("g.csv", "A,B\nA,B\nB,C\n", "--directed", "--columns=A,B"))
        .isEqualTo("A>B B>C C>");
  }

  @Test
  void notesTheRowsThatItSkips() {
    assertThat(read("g.csv", "x,y,z\nfrom,to\na,b\nfrom,to\n", "--directed")).isEqualTo("a>b b>");
    assertThat(String.join("\n", reading.notes())).contains("on line 2");
  }

  @Test
  void dropsNoRowInSilence() {
    refusal("g.csv", "a,b\nfrom,to\nx,y\n").hasMessageContainingAll("line 1", "looks like data");
    refusal("g.csv", "a,b\nfrom,to\nx,y\n", "--columns=1,2")
        .hasMessageContaining("looks like data");
    refusal("g.csv", "from,to\n\"a\nb\",c\nd,\n").hasMessageContainingAll("line 4", "is empty");
    refusal("g.csv", "from,to\nParis, TX,b\n").hasMessageContainingAll("line 2", "quotes");
    refusal("g.csv", "from,to\na,\"b\nc,d\n").hasMessageContainingAll("line 2", "never closed");
  }

  @Test
  void agreesWithTheCsvLibraryAcrossBlocks() {
    List<String> forms =
        List.of(
            "#",
            "v#",
            "\"#\"",
            " \"a#\" ",
            "\"a,#\"",
            "\"\"\"#\n\"\"x\"",
            "#\" disk",
            "\"é\n\n#\"");
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("from,note,to\n");
    for (int cell = 0; cell < 150_000; cell++) {
      text.append(forms.get(random.nextInt(forms.size())).replace("#", "" + random.nextInt(999)));
      text.append(cell % 3 < 2 ? "," : random.nextBoolean() ? "\n" : "\r\n");
    }
    GraphBuilder expected = GraphBuilder.directed();
    CsvRows.of("", new StringReader(text.toString()), ',')
        .keep(row -> row.line() > 1)
        .forEach(row -> expected.edge(row.cells().get(0), row.cells().get(2)));
    assertThat(read("g.csv", text.toString(), "--directed", "--threads=3"))
        .isEqualTo(show(expected.build()));
  }
}
