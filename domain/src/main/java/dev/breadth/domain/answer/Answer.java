package dev.breadth.domain.answer;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.picture.Drawing;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Views;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The result of one case.
 *
 * @param details facts that the solver adds to the finding
 * @param layout lines that show the finding in text output, where the solver has a better way
 * @param drawing its picture, which is made only if it is asked for
 */
public record Answer(
    Finding finding,
    List<Field> details,
    Optional<List<String>> layout,
    Optional<Drawing> drawing) {
  public static Answer of(Finding finding) {
    return new Answer(finding, List.of(), Optional.empty(), Optional.empty());
  }

  /** The answer to a solver's own question. */
  public static Answer facts(Field... facts) {
    return of(new Finding.Facts()).with(facts);
  }

  public static Answer noRoute(NoRoute reason) {
    return of(new Finding.None(reason));
  }

  public static Answer failure(BreadthException failure) {
    Status status =
        failure instanceof BadInputException
            ? Status.BAD_INPUT
            : failure instanceof LimitException ? Status.LIMIT : Status.FAULT;
    return of(
        new Finding.Failure(
            status,
            failure.getMessage(),
            failure instanceof LimitException limit ? limit.shortage() : Optional.empty()));
  }

  public Status status() {
    return finding.status();
  }

  public Answer with(Field... more) {
    return new Answer(
        finding, Stream.concat(details.stream(), Stream.of(more)).toList(), layout, drawing);
  }

  /** Notes that digits of some costs were lost. */
  public Answer withRoundedCosts() {
    return with(
        new Field(
            "notes",
            Value.ofTexts(List.of("some costs are rounded, so that their sums stay exact"))));
  }

  /** Shows the finding as these lines in text output. They may be {@link Views}. */
  public Answer laidOutAs(List<String> lines) {
    return new Answer(finding, details, Optional.of(lines), drawing);
  }

  /** Gives the answer this picture, in place of any that it has. */
  public Answer drawnAs(Drawing picture) {
    return new Answer(finding, details, layout, Optional.of(picture));
  }

  /** The picture, once its drawing has been carried out. */
  public Optional<Picture> picture() {
    return drawing.filter(Picture.class::isInstance).map(Picture.class::cast);
  }
}
