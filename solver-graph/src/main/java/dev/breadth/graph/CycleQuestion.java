package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.List;
import java.util.OptionalInt;

/** {@code breadth graph cycle}. */
final class CycleQuestion {
  static final Question QUESTION =
      new Question("cycle", "A shortest cycle through a start; with no start, any cycle.", false);

  private CycleQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseTargets(request);
    boolean hasStarts = GraphSetup.FROM.isGiven(request);
    if (!hasStarts) {
      request.refuse(
          List.of(CommonOptions.MAX_DEPTH, CommonOptions.MAX_COST),
          "without --from, any cycle will do, however long");
    }
    GraphSetup setup = GraphSetup.withClearNames(request);
    int[] starts = setup.ends(GraphSetup.FROM);
    Network network = setup.network();
    return setup.one(budget ->
        (hasStarts ? network.cycleThrough(starts, budget) : any(network, budget))
            .fold(
                cycle -> answer(cycle, network),
                reason -> Answer.noRoute(reason).drawnAs(_ -> GroupPictures.empty("No cycle"))));
  }

  static Outcome<Costed<Route<Integer>>> any(Network network, Budget budget) {
    OptionalInt vertex = network.vertexOnCycle(budget);
    return vertex.isEmpty()
        ? Outcome.none(NoRoute.UNREACHABLE)
        : network.cycleThrough(new int[] {vertex.getAsInt()}, budget);
  }

  private static Answer answer(Costed<Route<Integer>> cycle, Network network) {
    Route<Integer> route = cycle.value();
    Finding.Path path =
        new Finding.Path(
            route.steps(), route.map(network.graph().names()::name), /* hasLabels= */ false);
    return Answer.of(network.graph().hasCosts() ? new Finding.Cheapest(cycle.cost(), path) : path)
        .drawnAs(_ ->
            GroupPictures.ofCycle(
                network,
                "A cycle",
                route.states().subList(0, (int) route.steps()),
                network.graph().isDirected()));
  }
}
