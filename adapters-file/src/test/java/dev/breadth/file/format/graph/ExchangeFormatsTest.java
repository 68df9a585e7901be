package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Views;
import org.junit.jupiter.api.Test;

/** The corners of GEXF, Pajek and node-link JSON. */
class ExchangeFormatsTest extends GraphFiles {
  private static String gexf(String graph, String edges) {
    return "<gexf><graph %s><nodes><node id='a'><nodes><node id='b'/></nodes></node><node id='c'/></nodes>\n<edges>%s</edges></graph></gexf>\n"
        .formatted(graph, edges);
  }

  @Test
  void gexfIsUndirectedUnlessItSaysOtherwise() {
    reads("g", gexf("", "<edge source='a' target='b'/>"), "a-b b-a c-");
    reads(
        "g",
        gexf(
            "defaultedgetype='directed'",
            "<edge source='a' target='b'/><edge source='b' target='c' type='mutual'/>"),
        "a>b b>c c>b");
    refusal("g", gexf("", "<edge source='a' target='z'/>"))
        .hasMessageContaining("line 2: node 'z'");
  }

  @Test
  void aGexfWeightIsOneUnlessGiven() {
    Graph graph =
        reading
            .keepingRows()
            .read(
                Graph.class,
                "g",
                gexf("", "<edge source='a' target='b'/><edge source='b' target='c' weight='2.5'/>"),
                "--cost=weight");
    assertThat(Views.of(2, row -> graph.table().orElseThrow().row(row).get("weight")))
        .containsExactly("1", "2.5");
  }

  @Test
  void aCostThatChangesOverTimeIsRefused() {
    String edge =
        "<edge source='a' target='b'><attvalues><attvalue for='0' value='1'/><attvalue for='0' value='2'/></attvalues></edge>";
    String text =
        gexf("><attributes class='edge'><attribute id='0' title='km'/></attributes", edge);
    reads("g", text, "a-b b-a c-");
    refusal("g", text, "--cost=km").hasMessageContaining("'km' changes over time");
  }

  @Test
  void pajekGoesByLabelsIfAllVerticesHaveTheirOwn() {
    String text =
        "% made up\n*Network x\n*Vertices 3\n1 \"a b\" 0.1 0.2\n2 c\n3 d\n*Arcs\n1 2\n*Edges\n2 3 1.5 c Blue\n*Partition p\n*Vertices 3\n1\n1\n2\n";
    reads("g.net", text, "a b>c c>d d>c");
    reads("g.net", text, "1>2 2>3 3>2", "--name-by=id");
    reads("g.net", "*vertices 3\n1 a\n2 a\n*arcs\n*edgeslist\n1 2 3\n", "1-2,3 2-1 3-1");
  }

  @Test
  void pajekTakesAnyKindOfSpace() {
    reads("g.net", "*Vertices 2\n*Arcs\n1\u30002\u2003\n", "1>2 2>");
  }

  @Test
  void pajekMatrices() {
    reads("g.net", "*Vertices 2\n*Matrix\n0 2\n0 0\n", "1>2 2>");
    reads("g.net", "*Vertices 3 1\n*Matrix\n0 1\n", "1-3 2- 3-1");
    refusal("g.net", "*Vertices 2\n*Matrix\n0 2\n").hasMessageContaining("lacks 2 numbers");
  }

  @Test
  void pajekMistakesNameTheirLine() {
    refusal("g.net", "*Vertices 2\n*Arcs\n1 3\n")
        .hasMessageContaining("line 3: expected a vertex from 1 to 2");
    refusal("g.net", "*Vertices 2\n1 \"a\n")
        .hasMessageContaining("line 2: a quote is never closed");
    refusal("g.net", "*Vertices 1\n*Vertices 2\n").hasMessageContaining("line 2: a second network");
  }

  @Test
  void aNetFileWithoutPajeksHeaderIsAnEdgeList() {
    reads("g.net", "% roads\n1 2\n", "1>2 2>", "--directed");
  }

  @Test
  void nodesWithoutIdsGoByPositionOrByName() {
    String nodes =
        "{\"nodes\": [{\"name\": \"a\"}, {\"name\": \"b\"}],\n\"links\": [{\"source\": %s, \"target\": %s}]}\n";
    reads("g.json", nodes.formatted(1, 0), "a> b>a", "--directed", "--name-by=name");
    reads("g.json", nodes.formatted("\"b\"", "\"a\""), "a> b>a", "--directed");
    refusal("g.json", nodes.formatted(1, 0)).hasMessageContaining("--directed");
    refusal("g.json", nodes.formatted(1, 2), "--directed").hasMessageContaining("line 2: node '2'");
  }

  @Test
  void otherSpellingsOfNodeLink() {
    reads(
        "g",
        "{'edges': [{'source': [0, 1], 'target': 5}], 'nodes': [{'id': [0, 1]}, {'id': 5.0}], 'directed': false}\n",
        "(0, 1)-5 5-(0, 1)");
    reads(
        "g",
        "{'options': {'type': 'mixed'}, 'nodes': [{'key': 'a'}, {'key': 'b'}, {'key': 'c'}], 'edges': [{'source': 'a', 'target': 'b'}, {'source': 'b', 'target': 'c', 'undirected': true}]}\n",
        "a>b b>c c>b");
    reads("g.json", "{\"nodes\": [\"edges\"], \"edges\": []}\n", "edges> nodes>edges");
  }
}
