package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.GraphBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkupFormatsTest extends GraphFiles {
  private static String graphMl(String body) {
    return "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\n"
        + "<key id='k' for='node' attr.name='label'/><graph edgedefault='undirected'>\n"
        + body
        + "</graph></graphml>";
  }

  @Test
  void graphMlHasNestedGraphsMixedEdgesAndLabels() {
    String nested = "<node id='a'><graph><node id='b'/></graph></node><node id='c'/>";
    String edge = "<edge source='a' target='b'/>";
    reads("g", graphMl(edge + nested), "a-b b-a c-");
    reads(
        "g",
        graphMl(nested + edge + "<edge source='c' target='a' directed='true'/>"),
        "a>b b>a c>a");
    reads(
        "g",
        graphMl("<node id='a'><data key='k'>A&amp;B</data></node>"),
        "A&B-",
        "--name-by=label");
  }

  @Test
  void graphMlRefusesDamage() {
    refusal("g", graphMl("<edge source='a' target='b'/>")).hasMessageContainingAll("line 3", "'a'");
    refusal("g", graphMl("<node id='a'>")).hasMessageContainingAll("line 3", "cut off");
    refusal("g", graphMl("<hyperedge/>")).hasMessageContaining("hyperedge");
    refusal("g", graphMl("<node id='a'/>"), "--name-by=label").hasMessageContaining("no label");
  }

  @Test
  void graphMlResolvesNoEntity(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "private");
    String entity = "<!DOCTYPE graphml [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>";
    refusal(
            "g",
            entity + graphMl("<node id='a'><data key='k'>&e;</data></node>"),
            "--name-by=label")
        .hasMessageNotContaining("private");
  }

  @Test
  void gmlIsUndirectedUnlessItSaysOtherwise() {
    String body =
        "node [ id 1 label \"a ] &quot;&#233;\" graphics [ x 1 ] ]\n# c\n"
            + "edge [ source 2 target 1 ] node [ id 2 label \"b\" ]";
    reads("g", "graph [" + body + "]", "1-2 2-1");
    reads("g.gml", "graph\n[" + body + " directed 1 ]", "a ] \"é> b>a ] \"é", "--name-by=label");
    refusal("g.gml", "graph [" + body).hasMessageContaining("cut off");
    refusal("g.gml", "graph [ node [ id 1 ] node [ id 1 ] ]").hasMessageContaining("second node");
    refusal("g.gml", "a [ ".repeat(9_000)).hasMessageContaining("nested");
  }

  @Test
  void dotHasChainsSubgraphsAndPorts() {
    reads("g", "// c\nstrict digraph G { a:p:n -> {b; c} -> d [w=1]; e }", "a>b,c b>d c>d d> e>");
    reads("g.gv", "graph { size=\"7,7\" node [shape=box] a, b -- -1.5 }", "-1.5-a,b a--1.5 b--1.5");
    reads("g.dot", "DiGraph { subgraph s { a } /* x */ b -> subgraph s { c } }", "a> b>a,c c>");
    reads(
        "g.dot",
        "digraph { \"no\\\nde\" -> \"a\\\"\" + \"b\" -> <<i>> }",
        "<i>> a\"b><i> node>a\"b");
    reads("g.dot", "digraph { a [label=Z] a -> b }", "Z>b b>", "--name-by=label");
  }

  @Test
  void aSubgraphsNameCountsWithinItsParent() {
    reads(
        "g.dot",
        "digraph { subgraph s { a { b a } } { subgraph s { c } } d -> subgraph s {} }",
        "a> b> c> d>a,b");
  }

  @Test
  void wordsAreWholeWhereverABufferEnds() {
    StringBuilder dot = new StringBuilder("digraph {");
    GraphBuilder expected = GraphBuilder.directed();
    for (int vertex = 0; vertex < 20_000; vertex++) {
      dot.append("subgraph s { v%s -> -%s }".formatted(vertex, vertex + 1));
      expected.edge("v" + vertex, "-" + (vertex + 1));
    }
    assertThat(read("g.dot", dot + "}")).isEqualTo(show(expected.build()));
  }

  @Test
  void dotRefusesDamage() {
    refusal("g.dot", "graph {\na -> b }").hasMessageContainingAll("line 2", "'--'");
    refusal("g.dot", "digraph { a -> b").hasMessageContaining("cut off");
    refusal("g.dot", "digraph { a } digraph { b }").hasMessageContaining("one graph");
    refusal("g.dot", "digraph " + "{".repeat(9_000)).hasMessageContaining("nested");
    refusal("g.dot", "digraph { a, b [label=x] }", "--name-by=label")
        .hasMessageContaining("shares");
  }

  @Test
  void graphMlHasTheSameLimitsOnAnyJava() {
    reads("g", graphMl("<node id='a'><desc>" + "&amp;".repeat(200_000) + "</desc></node>"), "a-");
    reads("g", graphMl("<node id='a'>" + "<x>".repeat(150) + "</x>".repeat(150) + "</node>"), "a-");
    refusal("g", graphMl("<node id='a'>" + "<x>".repeat(250))).hasMessageContaining("200 levels");
  }

  @Test
  void theFirstLabelThatYedDrawsNamesANode() {
    String labels =
        "<data key='d'><S><NodeLabel/><NodeLabel>Backend</NodeLabel></S><S><NodeLabel>Folder 1</NodeLabel></S></data>";
    reads("g", graphMl("<node id='a'>" + labels + "</node>"), "Backend-", "--name-by=label");
  }
}
