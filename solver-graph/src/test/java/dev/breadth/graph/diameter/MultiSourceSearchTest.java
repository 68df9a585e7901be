package dev.breadth.graph.diameter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Limits;
import dev.breadth.graph.Shapes;
import dev.breadth.graph.Textbook;
import dev.breadth.graph.search.GraphView;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MultiSourceSearchTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void searchesRunAsOneGoAsDeepAsSingleOnes(boolean directed) {
    Random random = new Random(2);
    Textbook book =
        new Textbook(
            Shapes.uniform(random, directed, 5000, 9000), /* isReversed= */ true, Set.of(0, 1));
    GraphView view = GraphView.of(book.graph()).avoiding(new int[] {0, 1}).reversed();
    for (int count : new int[] {3, 64}) {
      int[] sources = random.ints(count, 2, 5000).toArray();
      assertThat(
              MultiSourceSearch.eccentricities(view, sources, Limits.NONE.withThreads(2).start()))
          .isEqualTo(Arrays.stream(sources).map(book::eccentricity).toArray());
    }
  }
}
