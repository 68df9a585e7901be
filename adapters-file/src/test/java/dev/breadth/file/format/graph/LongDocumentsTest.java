package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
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
        "a.gml|graph [|node [ id %1$s label \"%1$s\" ]|edge [ source %s\u00a0target \"%s\" w 2 ]|]",
        "a.dot|GRAPH {|%s|%s\u00a0-- /* */ \"%s\" [w=2]|}",
        "a.graphml|<graphml><graph>|<node id='%s'/>|<edge source='%s' target='%s'/>|</graph></graphml>"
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
      document.add(edge.formatted(from, to));
      plain.add(from + " " + to);
    }
    assertThat(read(file, document.toString(), "--undirected"))
        .isEqualTo(read("a.txt", plain.toString(), "--undirected", "--header=no"));
  }
}
