package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.List;

/** {@code breadth graph components}. */
final class ComponentsQuestion {
  static final Question QUESTION =
      new Question("components", "The sizes of the connected parts; direction is ignored.", false);

  private ComponentsQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseEnds(request);
    GraphSetup.refusePicture(request);
    GraphSetup setup = new GraphSetup(request);
    Network network = setup.network();
    return setup.one(
        budget -> {
          List<Integer> sizes = network.componentSizes(budget);
          return Answer.facts(
              Field.of("components", sizes.size()), new Field("sizes", Value.ofNumbers(sizes)));
        });
  }
}
