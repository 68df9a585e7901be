package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.Graph;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Documents that span many buffers and pages give the graph of their plain edge list. */
class LongDocumentsTest extends GraphFiles {
  private static final int NODES = 3_000;
  private static final int EDGES = 20_000;

  /** The ids count up at first, and then are small numbers, large numbers and words. */
  private static List<String> ids(Random random) {
    Set<String> ids = new LinkedHashSet<>();
    for (int id = 5; id < NODES / 4; id++) {
      ids.add(Integer.toString(id));
    }
    while (ids.size() < NODES) {
      int number = random.nextInt(random.nextBoolean() ? 2 * NODES : Integer.MAX_VALUE);
      ids.add(List.of("", "", "n", "£é").get(random.nextInt(4)) + number);
    }
    return List.copyOf(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.gml|graph [|node [ id %1$s label \"%1$s\" ]|edge [ source %s\u00a0target \"%s\" w %s ]|]",
        "a.dot|GRAPH {|%s|%s\u00a0-- /* */ \"%s\" [w=%s]|}",
        "a.graphml|<graphml><key id='w'/><graph>|<node id='%s'/>|<edge source='%s' target='%s'><data key='w'>%s</data></edge>|</graph></graphml>"
      })
  void givesTheSameGraph(String file, String start, String node, String edge, String end) {
    Random random = new Random(1);
    List<String> ids = ids(random);
    StringJoiner document = new StringJoiner("\n", start + "\n", end);
    StringJoiner plain = new StringJoiner("\n");
    ids.forEach(id -> document.add(node.formatted(id)));
    for (int at = 0; at < EDGES; at++) {
      String from = ids.get(at % NODES);
      String to = ids.get(random.nextInt(NODES));
      int cost = random.nextInt(1000);
      document.add(edge.formatted(from, to, cost));
      plain.add(from + " " + to + " " + cost);
    }
    Graph found = reading.read(Graph.class, file, document.toString(), "--undirected", "--cost=w");
    Graph expected =
        reading.read(
            Graph.class, "a.txt", plain.toString(), "--undirected", "--header=no", "--cost=weight");
    assertThat(show(found)).isEqualTo(show(expected));
    assertThat(costs(found)).isEqualTo(costs(expected));
  }

  private static long[] costs(Graph graph) {
    return IntStream.range(0, graph.out().offsets()[graph.vertexCount()])
        .mapToLong(graph.out().costs().orElseThrow().units()::get)
        .toArray();
  }
}
