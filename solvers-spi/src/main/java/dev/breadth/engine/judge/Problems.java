package dev.breadth.engine.judge;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.judge.JudgeProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The judge problems of all jars. */
public final class Problems {
  private Problems() {}

  /** In the order of their ids. */
  public static List<GuardedProblem<?>> all(Catalog catalog) {
    List<GuardedProblem<?>> all = new ArrayList<>();
    for (JudgeProblem<?> problem : catalog.services().of(JudgeProblem.class)) {
      all.add(GuardedProblem.of(problem));
    }
    all.sort(Comparator.comparing(GuardedProblem::id));
    return all;
  }

  /** The problem of that id; throws {@link BadInputException} if there is none. */
  public static GuardedProblem<?> named(Catalog catalog, String id) {
    List<GuardedProblem<?>> all = all(catalog);
    List<GuardedProblem<?>> named =
        all.stream().filter(problem -> problem.id().equals(id)).toList();
    if (named.isEmpty()) {
      List<String> ids = all.stream().map(GuardedProblem::id).toList();
      List<String> numbered = ids.stream().filter(known -> known.endsWith("-" + id)).toList();
      throw new BadInputException(
          "there is no problem "
              + BadInputException.quote(id)
              + " (breadth judge --list shows them all)"
              + CloseMatches.hint(
                  numbered.isEmpty() ? id : numbered.getFirst(),
                  numbered.isEmpty() ? ids : numbered));
    }
    return named.getFirst();
  }
}
