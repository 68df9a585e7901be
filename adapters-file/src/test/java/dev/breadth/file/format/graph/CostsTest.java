package dev.breadth.file.format.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.Graph;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Every format that can hold a cost gives it. */
class CostsTest extends GraphFiles {
  private String costs(String file, String text, String options) {
    Graph graph = reading.read(Graph.class, file, text.translateEscapes(), options.split(" ", -1));
    ArcCosts costs = graph.out().costs().orElseThrow();
    StringJoiner arcs = new StringJoiner(" ");
    for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
      for (int arc = graph.out().offsets()[vertex];
          arc < graph.out().offsets()[vertex + 1];
          arc++) {
        arcs.add(
            graph.names().name(vertex)
                + ">"
                + graph.names().name(graph.out().targets()[arc])
                + "="
                + costs.unit().toCost(costs.units().get(arc)).toPlainString());
      }
    }
    return arcs.toString();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "costs.txt", delimiterString = " ¦ ", quoteCharacter = '`')
  void aFormatGivesItsCosts(String file, String text, String options, String arcs) {
    assertThat(costs(file, text, options)).isEqualTo(arcs);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "bad-costs.txt", delimiterString = " ¦ ", quoteCharacter = '`')
  void aBadCostIsRefusedWithItsLine(String file, String text, String options, String message) {
    refusal(file, text.translateEscapes(), options.split(" ", -1)).hasMessageContaining(message);
  }

  @Test
  void digitsThatCannotBeKeptAreRoundedWithANote() {
    assertThat(costs("g", "a b 0.1234567890123456\nb c 1000000\n", "--directed --cost=3"))
        .isEqualTo("a>b=0.123456789012 b>c=1000000");
    assertThat(reading.notes()).singleElement().asString().contains("rounded to 12 decimals");
  }

  @ParameterizedTest
  @CsvSource({"'', sorted", "v, listed", "'', listed"})
  void theCheapestOfRepeatedEdgesCountsInALargeFile(String prefix, String order) {
    Random random = new Random(prefix.length() + order.length());
    StringBuilder text = new StringBuilder();
    Map<String, BigDecimal> cheapest = new HashMap<>();
    for (int line = 0; line < 120_000; line++) {
      String from = prefix + random.nextInt(400);
      String to = prefix + random.nextInt(400);
      BigDecimal cost =
          BigDecimal.valueOf(random.nextInt(90_000), line < 100_000 ? 0 : random.nextInt(4));
      text.append(from)
          .append(' ')
          .append(to)
          .append(' ')
          .append(cost.toPlainString())
          .append('\n');
      if (!from.equals(to)) {
        cheapest.merge(from + ">" + to, cost, BigDecimal::min);
        cheapest.merge(to + ">" + from, cost, BigDecimal::min);
      }
    }
    Set<String> expected = new HashSet<>();
    cheapest.forEach(
        (arc, cost) -> expected.add(arc + "=" + cost.stripTrailingZeros().toPlainString()));

    assertThat(
            Set.of(
                costs(
                        "g",
                        text.toString(),
                        "--undirected --cost=weight --threads=3 --neighbor-order=" + order)
                    .split(" ", -1)))
        .isEqualTo(expected);
  }
}
