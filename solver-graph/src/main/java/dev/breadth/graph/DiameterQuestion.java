package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.picture.Sketch;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.List;
import java.util.Optional;

/** {@code breadth graph diameter}. */
final class DiameterQuestion {
  static final Question QUESTION =
      new Question("diameter", "The greatest finite distance, and its two ends.", false);

  private DiameterQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);
    GraphSetup setup = GraphSetup.withClearNames(request);
    Network network = setup.network();
    if (network.graph().hasCosts()) {
      throw new BadInputException("'diameter' counts hops; leave out --cost");
    }
    return setup.one(budget -> answer(network.diameter(budget), network, setup));
  }

  private static Answer answer(Optional<Diameter> diameter, Network network, GraphSetup setup) {
    List<Integer> ends = diameter.map(pair -> List.of(pair.from(), pair.to())).orElse(List.of());
    Answer answer =
        Answer.facts(
            Field.of("diameter", diameter.map(Diameter::steps).orElse(0)),
            new Field("ends", setup.names(ends)));
    if (ends.isEmpty()) {
      return answer;
    }
    Search<Integer> search = network.between(ends.get(0), ends.get(1));
    return answer.drawnAs(budget ->
        GraphRules.picture(
            new Sketch<>(search, Optional.of(search.path(budget).orElseThrow()), budget)));
  }
}
