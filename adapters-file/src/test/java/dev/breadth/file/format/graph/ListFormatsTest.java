package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ListFormatsTest extends GraphFiles {
  @Test
  void listsAreFollowedAsListed() {
    reads("g", "[[2, 1],\n [], [0],]", "0>2,1 1> 2>0");
    reads("g.json", "[[2, 1], [], [0]]", "0>1,2 1> 2>0", "--neighbor-order=sorted");
    reads("g", "{'b': ['c', \"a\"], # note\n 'z': []}", "a> b>c,a c> z>");
    reads("g", "{10: [-2], -2: {10: 0.5}}", "-2>10 10>-2");
  }

  @Test
  void listsMayBeAnythingThatPythonPrints() {
    reads("g", "{1: {3, 2}, 2: {3}, 3: set(), 4: {}}", "1>3,2 2>3 3> 4>");
    reads("g", "[None, {2}, set()]", "0> 1>2 2>");
    reads("g", "{'a': ('c', 'b'), 'b': ('a',), 'c': (), 'd': None}", "a>c,b b>a c> d>");
    reads("g", "defaultdict(<class 'list'>,\n {1: [2]})\n", "1>2 2>");
    reads("g", "{'{(\\'#': {'None', 'x\\xe9,:'}}", "None> xé,:> {('#>None,xé,:", "--missing=name");
    reads("g", "{ /* it's {*/ None: {2}, // (\n 2: {3} # '\n}", "2>3 3> None>2", "--missing=name");
    refusal("g", "[(0, 1), (1, 0), (1, 2)]").hasMessageContaining("line 1");
    refusal("g", "{1: [(2, 5)]}").hasMessageContaining("line 1");
    refusal("g", "{1: {2, 3").hasMessageContaining("cut off");
    refusal("g", "graph = {1: [2]}", "--directed").hasMessageContaining("what follows the =");
  }

  @Test
  void setsAreReadLikeListsWhereverAPortionEnds() {
    StringBuilder rows = new StringBuilder();
    for (int vertex = 0; vertex < 20_000; vertex++) {
      rows.append("'v%s': <'v%s', 'v0'>,".formatted(vertex, vertex + 1));
    }
    String text = "{" + rows + "}";
    assertThat(read("g", text.replace('<', '{').replace('>', '}')))
        .isEqualTo(read("g", text.replace('<', '[').replace('>', ']')));
  }

  @Test
  void weightsAmongAttributesAreNoted() {
    assertThat(read("g", "{'a': {'b': {'ok': True, 'weight': 2}}}")).isEqualTo("a>b b>");
    assertThat(reading.notes()).singleElement().asString().contains("weights");
  }

  @Test
  void listsRefuseWhatIsUnclear() {
    refusal("g", "[[0, 1], [1, 0]]").hasMessageContaining("--input-format matrix");
    reads("g", "[[0, 1], [1, 0]]", "0>1 1>0", "--input-format=lists");
    refusal("g", "[[2],\n[1]]").hasMessageContainingAll("line 1", "count from 1");
    refusal("g", "{\"a\": [],\n\"a\": []}").hasMessageContainingAll("line 2", "second list");
    refusal("g", "[[1],\n[0").hasMessageContainingAll("line 2", "cut off");
    refusal("g", "{1: [2.0], 2: []}").hasMessageContaining("'2.0'");
    refusal("g", "[[]] []").hasMessageContaining("end of the file");
    refusal("g", "[".repeat(100_000)).hasMessageContaining("line 1");
  }

  @Test
  void listsOfTwoAreNeighborsUnlessTheyLookLikeEdges() {
    reads("g", "[[1, 2], [2, 3], [3, 0], [0, 1]]", "0>1,2 1>2,3 2>3,0 3>0,1");
    assertThat(reading.notes()).last().asString().contains("--input-format tuples");
    refusal("g", "[[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]")
        .hasMessageContaining("--input-format tuples");
    reads("g", "[[1, 2], [0, 2], [0, 1]]", "0>1,2 1>0,2 2>0,1");
    refusal("g", "[[0, 1], [1, 2], [0, 2]]").hasMessageContaining("--input-format tuples");
    refusal("g", "[[0, 1], [1, 5]]").hasMessageContaining("--input-format tuples");
    reads("g", "[[0, 1], [1, 2], [0, 2]]", "0>1 1>2 2>0", "--input-format=lists");
  }

  @Test
  void tuplesAreEdges() {
    String[] options = {"--input-format=tuples", "--directed"};
    reads("g.json", "[[0, 1], [1, 5],\n [0, 5]]", "0>1,5 1>5 5>", options);
    reads("g", "[('a', 'b', {'weight': [1]}), ('b', 'c', 0.5)]", "a>b b>c c>", options);
    refusal("g", "[[0, 1]]", "--input-format=tuples").hasMessageContaining("--undirected");
    refusal("g", "[[0, 1],\n[2]]", options).hasMessageContainingAll("line 2", "a vertex");
    refusal("g", "[[0, 1, 2, 3]]", options).hasMessageContaining("the end of an edge");
  }

  @Test
  void otherKindsOfJsonAreNamed() {
    refusal("g", "{'directed': false, 'nodes': []}").hasMessageContaining("node-link");
    refusal("g", "{'source': {'0': 5}, 'target': {'0': 6}}").hasMessageContaining("records");
    refusal("g", "{'a': {'a': 0, 'b': 0}, 'b': {'a': 1, 'b': 0}}").hasMessageContaining("pandas");
    reads("g", "{'source': {'a': 0}, 'a': {'target': 6}}", "a>target source>a target>");
    refusal("g", "{'" + "n".repeat(70_000) + "': []}").hasMessageContaining("65535");
  }

  @Test
  void adjacencyKeepsLoneVerticesAndTheOrderOfEachLine() {
    reads("g.adjlist", "# c\nb a\na c b\nc a\nz\n", "a-c,b b-a c-a z-");
    refusal("g.adjlist", "a 1\nb {}\n").hasMessageContaining("multiline");
    reads("g.adjlist", "{} {a}\n", "{a}> {}>{a}", "--directed");
    refusal("g.adjlist", "a b\n").hasMessageContaining("--directed");
  }

  @Test
  void aMatrixIsSpelledAsAGridIs() {
    reads("g", "010\n100\n000\n", "0-1 1-0 2-", "--input-format=matrix");
    reads("g", "[[0, 1],\n [0, 0]]", "0>1 1>", "--input-format=matrix", "--directed");
    refusal("g", "0 -1\n2 0\n", "--input-format=matrix").hasMessageContaining("'-1'");
    reads("g", "0 2.5 inf\n2.5 0 inf\ninf inf 0\n", "0-1 1-0 2-", "--input-format=matrix");
    refusal("g", "010\n100\n", "--input-format=matrix").hasMessageContaining("3 columns");
  }
}
