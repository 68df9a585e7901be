package dev.breadth.domain.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphBuilderTest {
  private static final Comparator<String> BY_CODE_POINT =
      (a, b) -> Arrays.compare(a.codePoints().toArray(), b.codePoints().toArray());

  private static List<String> names(Graph graph) {
    return IntStream.range(0, graph.vertexCount()).mapToObj(graph.names()::name).toList();
  }

  private static List<String> sorted(String... names) {
    GraphBuilder builder = GraphBuilder.directed();
    Arrays.stream(names).forEach(builder::vertex);
    return names(builder.build());
  }

  @Test
  void integersOfAnySizeAndSignAscendAsNumbers() {
    assertThat(sorted("99999999999999999999", "7", "-3", "007", "10", "-20", "0", "-0"))
        .containsExactly("-20", "-3", "-0", "0", "007", "7", "10", "99999999999999999999");
  }

  @Test
  void oneWordPutsAllInCodePointOrder() {
    assertThat(sorted("😀", "9", "～", "10", "a", ""))
        .containsExactly("", "10", "9", "a", "～", "😀");
  }

  @Test
  void findsOnlyExactNames() {
    for (String other : List.of("8", "500", "900000000", "90000000000", "x")) {
      Names names = GraphBuilder.directed().edge("7", other).build().names();
      assertThat(names.find("7")).isZero();
      assertThat(Stream.of("07", "+7", "6", "9", "", "y", "4294967303").map(names::find))
          .containsOnly(-1);
    }
  }

  @Test
  void aNumberNamesTheSameVertexAsItsDigits() {
    Graph graph =
        GraphBuilder.directed().edge(7, -1).edge("7", "5000000000").vertex(5_000_000_000L).build();

    assertThat(names(graph)).containsExactly("-1", "7", "5000000000");
    assertThat(graph.edgeCount()).isEqualTo(2);
  }

  @Test
  void aBadNameFailsItsOwnCallAndNoOther() {
    GraphBuilder builder = GraphBuilder.directed().edge("a", "b");

    assertThatThrownBy(() -> builder.edge("a\0", "b")).isInstanceOf(BadInputException.class);
    assertThat(names(builder.edge("b", "c").build())).containsExactly("a", "b", "c");
  }

  @Test
  void aGraphMayBeEmpty() {
    Graph graph = GraphBuilder.undirected().build();
    assertThat(graph.vertexCount()).isZero();
    assertThat(graph.edgeCount()).isZero();
  }

  @Test
  void aGraphStaysAsItWasBuilt() {
    GraphBuilder builder = GraphBuilder.directed().edge("b", "5");
    Graph first = builder.build();
    assertThat(names(builder.edge("a", "b").build())).containsExactly("5", "a", "b");
    assertThat(names(first)).containsExactly("5", "b");
  }

  @Test
  void isUndirectedOnlyWithEveryEdgeBothWays() {
    GraphBuilder ring = GraphBuilder.directed().edge("a", "b").edge("b", "c").edge("c", "a");
    assertThat(ring.build().asUndirected()).isEmpty();
    ring.listedOrder().edge("b", "a").edge("c", "b").edge("a", "c");
    assertThat(ring.build().asUndirected().orElseThrow().edgeCount()).isEqualTo(3);
  }

  @Test
  void sortsRowsWhoseTargetsNeedThreeDigits() {
    int vertices = 5_000_000;
    EdgeList edges = EdgeList.numbered(1, vertices);
    EdgeWriter writer = edges.writer();
    int[] targets = new Random(1).ints(20_000, 1000, vertices).toArray();
    Arrays.stream(targets).forEach(target -> writer.edge(511, target));
    writer.flush();
    Adjacency out = edges.build(true, NeighborOrder.SORTED, 2).out();
    assertThat(Arrays.copyOfRange(out.targets(), out.offsets()[511], out.offsets()[512]))
        .isEqualTo(Arrays.stream(targets).sorted().distinct().toArray());
  }

  @Test
  void agreesWithMapsOfSets() {
    List<IntFunction<String>> spellings =
        List.of(
            id -> "" + id,
            id -> "" + (id + 1),
            id -> "" + 37 * id,
            id -> "" + 40_009L * id,
            id -> (id % 2 == 0 ? "-" : "") + "0".repeat(id % 3) + 1_000_000_000_007L * (id / 6),
            id -> id % 5 == 0 ? "" + id : "account-é-" + id);
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      boolean isLarge = seed < 12;
      int vertices = 1 + random.nextInt(isLarge ? seed % 2 == 0 ? 30_000 : 2_000 : 40);
      IntFunction<String> spelling = spellings.get(seed / 2 % spellings.size());
      List<List<String>> edges = new ArrayList<>();
      for (int left = isLarge ? 40_000 : random.nextInt(100); left > 0; left--) {
        edges.add(random.ints(2, 0, vertices).mapToObj(spelling).toList());
      }
      check(edges, random.nextBoolean(), random.nextInt(3) == 0);
    }
  }

  private static void check(List<List<String>> edges, boolean directed, boolean listed) {
    GraphBuilder builder = directed ? GraphBuilder.directed() : GraphBuilder.undirected();
    Map<String, Set<String>> out = new HashMap<>();
    Map<String, Set<String>> in = directed ? new HashMap<>() : out;
    Set<String> all = new TreeSet<>(BY_CODE_POINT);
    for (List<String> edge : edges) {
      builder.edge(edge.get(0), edge.get(1));
      out.computeIfAbsent(edge.get(0), _ -> new LinkedHashSet<>()).add(edge.get(1));
      in.computeIfAbsent(edge.get(1), _ -> new LinkedHashSet<>()).add(edge.get(0));
    }
    all.addAll(out.keySet());
    all.addAll(in.keySet());
    List<String> names = new ArrayList<>(all);
    if (names.stream().noneMatch(name -> name.startsWith("a"))) {
      names.sort(Comparator.comparingLong(Long::parseLong));
    }
    Graph graph = (listed ? builder.listedOrder() : builder).build();
    assertThat(names(graph)).isEqualTo(names);
    Map<String, Integer> ranks = new HashMap<>();
    names.forEach(name -> ranks.put(name, ranks.size()));
    assertThat(names).allMatch(name -> graph.names().find(name) == ranks.get(name));
    assertThat(rows(graph.out())).isEqualTo(rows(out, names, ranks, listed));
    assertThat(rows(graph.in())).isEqualTo(rows(in, names, ranks, listed));
  }

  private static List<List<Integer>> rows(Adjacency rows) {
    int[] offsets = rows.offsets();
    return IntStream.range(0, offsets.length - 1)
        .mapToObj(v -> Arrays.stream(rows.targets(), offsets[v], offsets[v + 1]).boxed().toList())
        .toList();
  }

  private static List<List<Integer>> rows(
      Map<String, Set<String>> sets,
      List<String> names,
      Map<String, Integer> ranks,
      boolean listed) {
    List<List<Integer>> rows = new ArrayList<>();
    for (String name : names) {
      Stream<Integer> row =
          sets.getOrDefault(name, Set.of()).stream().filter(to -> !to.equals(name)).map(ranks::get);
      rows.add((listed ? row : row.sorted()).toList());
    }
    return rows;
  }
}
