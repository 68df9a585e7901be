package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.graph.many.Betweenness;
import dev.breadth.graph.many.DistanceSums;
import dev.breadth.graph.search.GraphView;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/** Scores vertices, and puts them in order. */
final class Ranking {
  /** Later digits hold the errors of rounding, which would keep equal scores from going by name. */
  static final MathContext KEPT_DIGITS = new MathContext(12);

  private Ranking() {}

  /** The vertices are ascending, distinct and not avoided. */
  static List<Score> of(GraphView view, Centrality measure, int[] vertices, Budget budget) {
    IntFunction<BigDecimal> scoreAt = scores(view, measure, vertices, budget);
    Score[] scores = new Score[vertices.length];
    Arrays.setAll(scores, at -> new Score(vertices[at], scoreAt.apply(at)));
    Arrays.sort(scores, (one, other) -> other.value().compareTo(one.value()));
    return List.of(scores);
  }

  private static IntFunction<BigDecimal> scores(
      GraphView view, Centrality measure, int[] vertices, Budget budget) {
    return switch (measure) {
      case HARMONIC -> rounded(new DistanceSums(view, vertices, budget)::harmonic);
      case CLOSENESS -> rounded(new DistanceSums(view, vertices, budget)::closeness);
      case ECCENTRICITY -> new DistanceSums(view, vertices, budget)::eccentricity;
      case BETWEENNESS -> {
        IntToDoubleFunction ofVertex = Betweenness.of(view, budget);
        yield rounded(at -> ofVertex.applyAsDouble(vertices[at]));
      }
    };
  }

  private static IntFunction<BigDecimal> rounded(IntToDoubleFunction scoreAt) {
    return at -> {
      BigDecimal score =
          BigDecimal.valueOf(scoreAt.applyAsDouble(at)).round(KEPT_DIGITS).stripTrailingZeros();
      return score.scale() < 0 ? score.setScale(0) : score;
    };
  }
}
