package dev.breadth.line;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.picture.LinePicture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Request;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives the line's answers their pictures. */
final class LinePictures {
  private LinePictures() {}

  static Answer add(Request request, Answer answer, Search<Long> search, List<Long> targets) {
    return request.draw(answer, search, sketch -> LinePicture.of(sketch, targets));
  }

  /** A page can replay only a first-in-first-out search, so with costs it shows the route alone. */
  static Answer add(
      Answer answer,
      Function<Budget, Outcome<Route<Long>>> cheapest,
      List<Long> starts,
      List<Long> targets) {
    List<Long> ends = Stream.concat(starts.stream(), targets.stream()).toList();
    return answer.drawnAs(budget ->
        new LinePicture(
            Trace.NONE,
            List.of(),
            ends,
            cheapest.apply(budget).fold(Optional::of, _ -> Optional.empty())));
  }
}
