package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;

/** {@code breadth graph sort}. */
final class SortQuestion {
  static final Question QUESTION =
      new Question("sort", "The vertices with every edge pointing forwards, or a cycle.", false);

  private SortQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);
    GraphSetup.refusePicture(request);
    GraphSetup setup = GraphSetup.withClearNames(request);
    Network network = setup.network();
    if (!network.graph().isDirected()) {
      throw new BadInputException(
          "'sort' needs edges that have a direction, but "
              + request.fileName()
              + " was read as undirected");
    }
    return setup.one(budget ->
        network
            .sorted(budget)
            .map(order -> Answer.of(new Finding.Order(setup.nameList(order))))
            .orElseGet(() ->
                Answer.noRoute(NoRoute.UNREACHABLE)
                    .with(
                        new Field(
                            "cycle",
                            setup.names(
                                CycleQuestion.any(network, budget)
                                    .orElseThrow()
                                    .value()
                                    .states())))));
  }
}
