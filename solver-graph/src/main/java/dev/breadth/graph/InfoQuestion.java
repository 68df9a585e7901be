package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;

/** {@code breadth graph info}. */
final class InfoQuestion {
  static final Question QUESTION =
      new Question("info", "How many vertices and edges there are.", false);

  private InfoQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);
    GraphSetup.refusePicture(request);
    GraphSetup setup = new GraphSetup(request);
    Network network = setup.network();
    return setup.one(_ ->
        Answer.facts(
            Field.of("vertices", network.vertexCount()),
            Field.of("edges", network.edgeCount()),
            Field.of("directed", network.graph().isDirected())));
  }
}
