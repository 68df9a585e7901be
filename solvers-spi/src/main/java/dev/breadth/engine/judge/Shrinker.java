package dev.breadth.engine.judge;

import dev.breadth.spi.input.Series;
import dev.breadth.spi.judge.Cuts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes a failing input smaller, as long as the program still fails on it with the same verdict.
 *
 * <p>It tries the smaller variants that the problem offers, and continues from the first that
 * fails, at the same position in its list. It stops when a whole pass finds none. Its effort is
 * limited by runs, not by time, so the result does not depend on the machine.
 */
final class Shrinker<I> {
  private static final int MOST_EFFORT = 600;
  private static final int CHARACTERS_AN_EFFORT = 100_000;
  private static final int EFFORT_OF_A_TIMEOUT = 200;

  /** An input that is too slow has neighbors that are nearly so; few of them can be afforded. */
  private static final int SLOW_CHARACTERS_AN_EFFORT = 2_000;

  private final GuardedProblem<I> guarded;
  private final ProgramChecker<I> checker;
  private final int workers;
  private final Set<String> tried = new HashSet<>();
  private Failure<I> best;
  private int effortLeft = MOST_EFFORT;

  Shrinker(GuardedProblem<I> guarded, ProgramChecker<I> checker, int workers, Failure<I> failure) {
    this.guarded = guarded;
    this.checker = checker;
    this.workers = failure.verdict() == Verdict.TIMEOUT ? 1 : workers;
    this.best = failure;
    tried.add(failure.sample().fingerprint());
  }

  /**
   * Tries unrelated small inputs, since a mistake that a large input shows is often a common one.
   */
  void tryInstead(Series<Sample<I>> small) {
    List<Sample<I>> samples = new ArrayList<>();
    small.forEach(samples::add);
    samples.sort(Comparator.comparingInt(sample -> sample.text().length()));
    tryFrom(0, Cuts.each(samples, Sample::input));
  }

  /** The smallest failure found, also when the run is cancelled. */
  Failure<I> shrink() {
    OptionalInt place = OptionalInt.of(0);
    while (place.isPresent()) {
      I input = best.sample().input();
      place =
          tryFrom(place.getAsInt(), guarded.ask(problem -> List.copyOf(problem.smaller(input))));
    }
    return best;
  }

  /** Goes once round the cuts, and gives the place of the first on which the program fails. */
  private OptionalInt tryFrom(int start, List<Supplier<I>> cuts) {
    Round round = new Round(start < cuts.size() ? start : 0, cuts);
    FailureSearch.End<I> end = new FailureSearch<>(checker, round).finish(workers);
    // Runs past the failure depend on timing, so they leave no trace.
    List<Offer> counted = round.offers.subList(0, end.cases());
    for (Offer offer : counted) {
      tried.add(offer.fingerprint());
      effortLeft -= offer.effort();
    }
    if (end.failure().isEmpty()) {
      return OptionalInt.empty();
    }
    Failure<I> failure = end.failure().get();
    if (failure.verdict() == Verdict.TIMEOUT) {
      effortLeft -= EFFORT_OF_A_TIMEOUT;
    }
    if (failure.verdict() == best.verdict()) {
      best = failure;
    }
    return OptionalInt.of(counted.getLast().place());
  }

  private int effortOf(Sample<I> sample) {
    return 1
        + sample.text().length()
            / (best.verdict() == Verdict.TIMEOUT
                ? SLOW_CHARACTERS_AN_EFFORT
                : CHARACTERS_AN_EFFORT);
  }

  private record Offer(int place, String fingerprint, int effort) {}

  /** The cuts that are new, within the limits and no longer than the best, while effort lasts. */
  private final class Round implements Series<Sample<I>> {
    private final int start;
    private final List<Supplier<I>> cuts;
    private final List<Offer> offers = new ArrayList<>();
    private final Set<String> offered = new HashSet<>();
    private int passed;
    private int effort;

    Round(int start, List<Supplier<I>> cuts) {
      this.start = start;
      this.cuts = cuts;
    }

    @Override
    public Optional<Sample<I>> next() {
      while (passed < cuts.size() && effort < effortLeft && !checker.isCancelled()) {
        int place = (start + passed++) % cuts.size();
        Optional<Sample<I>> sample = guarded.tryToMake(cuts.get(place)).filter(this::isWorthTrying);
        if (sample.isPresent()) {
          Offer offer = new Offer(place, sample.get().fingerprint(), effortOf(sample.get()));
          offers.add(offer);
          offered.add(offer.fingerprint());
          effort += offer.effort();
          return sample;
        }
      }
      return Optional.empty();
    }

    private boolean isWorthTrying(Sample<I> sample) {
      return sample.text().length() <= best.sample().text().length()
          && !tried.contains(sample.fingerprint())
          && !offered.contains(sample.fingerprint());
    }
  }
}
