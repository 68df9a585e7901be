package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Question;
import java.util.List;
import java.util.Optional;

/** The questions about a whole graph, and the fields of their answers. */
final class ShapeAnswers {
  static final Question INFO =
      new Question("info", "How many vertices and edges there are.", false);
  static final Question COMPONENTS =
      new Question("components", "The sizes of the connected parts; direction is ignored.", false);
  static final Question DIAMETER =
      new Question("diameter", "The greatest finite distance, and its two ends.", false);
  static final Question BIPARTITE =
      new Question("bipartite", "Two sides that all edges run between, or an odd cycle.", false);

  private ShapeAnswers() {}

  static Answer answer(Question question, Network network, Budget budget) {
    Names names = network.graph().names();
    return switch (question.name()) {
      case "info" -> info(network);
      case "components" -> components(network.componentSizes(budget));
      case "diameter" -> diameter(network.diameter(budget), network);
      case "bipartite" -> bipartite(network.twoColoring(budget), names);
      default -> throw new IllegalArgumentException("no such question: " + question.name());
    };
  }

  private static Answer info(Network network) {
    return Answer.facts(
        Field.of("vertices", network.vertexCount()),
        Field.of("edges", network.edgeCount()),
        Field.of("directed", network.graph().isDirected()));
  }

  private static Answer components(List<Integer> sizes) {
    return Answer.facts(
        Field.of("components", sizes.size()), new Field("sizes", Value.ofNumbers(sizes)));
  }

  private static Answer diameter(Optional<Diameter> diameter, Network network) {
    List<Integer> ends = diameter.map(pair -> List.of(pair.from(), pair.to())).orElse(List.of());
    Answer answer =
        Answer.facts(
            Field.of("diameter", diameter.map(Diameter::steps).orElse(0)),
            new Field("ends", named(ends, network.graph().names())));
    return ends.isEmpty()
        ? answer
        : answer.drawnAs(
            budget -> GraphPictures.ofRoute(network, ends.get(0), ends.get(1), budget));
  }

  private static Answer bipartite(Coloring coloring, Names names) {
    if (coloring instanceof Coloring.Sides sides) {
      List<Value> both = List.of(named(sides.first(), names), named(sides.second(), names));
      return Answer.facts(
          Field.of("bipartite", true), new Field("sides", new Value.Sequence(both)));
    }
    List<Integer> cycle = ((Coloring.OddCycle) coloring).vertices();
    return Answer.facts(Field.of("bipartite", false), new Field("oddCycle", named(cycle, names)));
  }

  private static Value named(List<Integer> vertices, Names names) {
    return Value.ofTexts(Views.map(vertices, names::name));
  }
}
