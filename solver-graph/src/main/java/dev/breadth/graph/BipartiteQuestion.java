package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.List;

/** {@code breadth graph bipartite}. */
final class BipartiteQuestion {
  static final Question QUESTION =
      new Question("bipartite", "Two sides that all edges run between, or an odd cycle.", false);

  private BipartiteQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);

    GraphSetup setup = GraphSetup.withClearNames(request);
    Network network = setup.network();
    return setup.one(budget -> answer(network.twoColoring(budget), network, setup));
  }

  private static Answer answer(Coloring coloring, Network network, GraphSetup setup) {
    if (coloring instanceof Coloring.Sides sides) {
      List<Value> both = List.of(setup.names(sides.first()), setup.names(sides.second()));
      return Answer.facts(Field.of("bipartite", true), new Field("sides", new Value.Sequence(both)))
          .drawnAs(_ -> GroupPictures.ofSides(network, sides));
    }
    List<Integer> cycle = ((Coloring.OddCycle) coloring).vertices();
    return Answer.facts(Field.of("bipartite", false), new Field("oddCycle", setup.names(cycle)))
        .drawnAs(_ ->
            GroupPictures.ofCycle(
                network, "Not bipartite: an odd cycle", cycle, /* isDirected= */ false));
  }
}
