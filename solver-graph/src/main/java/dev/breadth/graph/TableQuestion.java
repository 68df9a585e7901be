package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.table.TableFinding;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.SharedOptions;
import java.util.List;

/** {@code breadth graph table}. */
final class TableQuestion {
  static final Question QUESTION =
      new Question("table", "The distance from every start to every target.", false);

  private TableQuestion() {}

  static Cases cases(Request request) {
    request.refuse(List.of(SharedOptions.PAIRS), "'table' pairs every start with every target");
    GraphSetup.refusePicture(request);
    GraphSetup.requireStart(request);
    GraphSetup setup = GraphSetup.withClearNames(request);
    int[] starts = setup.ends(GraphSetup.FROM);
    int[] targets = GraphSetup.TO.isGiven(request) ? setup.ends(GraphSetup.TO) : starts;
    Network network = setup.network();
    return setup.one(budget ->
        Answer.of(
            TableFinding.of(
                network.table(starts, targets, budget),
                setup.nameList(Ints.asList(starts)),
                setup.nameList(Ints.asList(targets)),
                network.graph().hasCosts())));
  }
}
