package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Sketch;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Request;
import java.util.Optional;

/** Gives a graph's answers their pictures. */
final class GraphPictures {
  private GraphPictures() {}

  static Answer add(Request request, Answer answer, Search<Integer> search) {
    return request.draw(answer, search, GraphPictures::of);
  }

  /** The picture of a shortest route between two vertices, such as the ends of a diameter. */
  static Picture ofRoute(Network network, int from, int to, Budget budget) {
    Search<Integer> search = network.between(from, to);
    return of(new Sketch<>(search, Optional.of(search.path(budget).orElseThrow()), budget));
  }

  private static Picture of(Sketch<Integer> sketch) {
    GraphRules rules = (GraphRules) sketch.rules();
    return GraphPicture.of(
        sketch, Ints.asList(rules.openTargets()), rules.network().graph().isDirected());
  }
}
