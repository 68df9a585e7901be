package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.picture.BarPicture;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code breadth graph centrality}. */
final class CentralityQuestion {
  static final Question QUESTION =
      new Question(
          "centrality", "A score for each start, or for all vertices; highest first.", false);
  private static final Option<Optional<Centrality>> MEASURE =
      Option.single(
              "--measure",
              "NAME",
              "With centrality: harmonic, closeness, eccentricity or betweenness.",
              Parsers.choice(Centrality.class))
          .optional();
  private static final Option<Integer> TOP =
      Option.single(
              "--top",
              "N",
              "With centrality: only the first N.",
              Parsers.integer(1, Integer.MAX_VALUE))
          .orElse(Integer.MAX_VALUE);
  static final List<Option<?>> OPTIONS = List.of(MEASURE, TOP);

  private static final List<Column> COLUMNS =
      List.of(new Column("vertex", Column.Type.STATE), new Column("score", Column.Type.DECIMAL));

  private CentralityQuestion() {}

  static Cases cases(Request request) {
    GraphSetup.refuseTargets(request);
    Centrality measure =
        request
            .get(MEASURE)
            .orElseThrow(() ->
                new BadInputException(
                    "give --measure harmonic, closeness, eccentricity or betweenness"));
    GraphSetup setup = GraphSetup.withClearNames(request);
    Network network = setup.network();
    int[] vertices = setup.startsOrAll(network);
    return setup.one(budget -> {
      List<Score> all = network.centrality(measure, vertices, budget);
      return all.isEmpty() && GraphSetup.FROM.isGiven(request)
          ? Answer.noRoute(NoRoute.START_BLOCKED)
          : answer(
              measure,
              all.subList(0, Math.min(all.size(), request.get(TOP))),
              network.graph().names());
    });
  }

  private static Answer answer(Centrality measure, List<Score> scores, Names names) {
    Finding.Table table =
        new Finding.Table(
            COLUMNS,
            out ->
                scores.forEach(
                    score -> out.text(names.name(score.vertex())).decimal(score.value()).endRow()),
            out ->
                out.name("scores")
                    .group(() ->
                        scores.forEach(
                            score -> out.name(names.name(score.vertex())).decimal(score.value()))));
    return Answer.of(table)
        .drawnAs(_ ->
            BarPicture.ofFirst(
                "The highest " + measure.name().toLowerCase(Locale.ROOT) + " scores",
                Views.map(
                    scores,
                    score -> new BarPicture.Bar(names.name(score.vertex()), score.value()))));
  }
}
