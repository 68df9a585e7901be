package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.GraphBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetworkTest {
  private static void forManyNetworks(int count, int size, Consumer<Textbook> check) {
    for (int seed = 0; seed < count; seed++) {
      Random random = new Random(seed);
      check.accept(Textbook.anyViewOf(Shapes.any(random, size), random));
    }
  }

  @Test
  void countsWhatIsNotAvoided() {
    forManyNetworks(
        200,
        20,
        book -> {
          int arcs = book.vertices().stream().mapToInt(v -> book.neighbors(v).size()).sum();
          assertThat(book.network().vertexCount()).isEqualTo(book.vertices().size());
          assertThat(book.network().edgeCount())
              .isEqualTo(book.graph().isDirected() ? arcs : arcs / 2);
        });
  }

  @Test
  void componentsIgnoreDirection() {
    forManyNetworks(
        400,
        200,
        book -> {
          List<Integer> sizes = new ArrayList<>();
          for (Set<Integer> left = new HashSet<>(book.vertices()); !left.isEmpty(); ) {
            Set<Integer> part =
                Textbook.depths(left.iterator().next(), book::neighborsEitherWay).keySet();
            sizes.add(part.size());
            left.removeAll(part);
          }
          sizes.sort(Comparator.reverseOrder());
          assertThat(book.network().componentSizes(Budget.unlimited())).isEqualTo(sizes);
        });
  }

  @Test
  void everyColoringProvesItself() {
    forManyNetworks(
        600,
        60,
        book -> {
          Coloring coloring = book.network().twoColoring(Budget.unlimited());
          if (coloring instanceof Coloring.Sides sides) {
            assertThat(Stream.concat(sides.first().stream(), sides.second().stream()).sorted())
                .isEqualTo(book.vertices());
            for (List<Integer> side : List.of(sides.first(), sides.second())) {
              assertThat(side).allMatch(v -> Collections.disjoint(book.neighbors(v), side));
            }
          } else {
            List<Integer> cycle = ((Coloring.OddCycle) coloring).vertices();
            assertThat(cycle).doesNotHaveDuplicates().matches(all -> all.size() % 2 == 1);
            for (int at = 0; at < cycle.size(); at++) {
              assertThat(book.neighborsEitherWay(cycle.get(at)))
                  .contains(cycle.get((at + 1) % cycle.size()));
            }
          }
        });
  }

  @Test
  void refusesAVertexThatIsNotInTheGraph() {
    Network network = Network.of(Shapes.of(GraphBuilder.directed(), "0-1 1-2"));
    assertThatThrownBy(() -> network.between(0, -1)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> network.avoiding(3)).isInstanceOf(IndexOutOfBoundsException.class);
  }
}
