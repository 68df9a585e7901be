package dev.breadth.engine.judge;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.judge.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The inputs of one run, all different: edge cases, then small ones, then ones that grow to the
 * limits. They depend only on the problem, the seed and their number.
 */
final class Samples<I> implements Series<Sample<I>> {
  private static final int MOST_ATTEMPTS = 200;
  private static final int ATTEMPTS_AT_A_SIZE = 20;

  private final GuardedProblem<I> guarded;
  private final Random seeds;
  private final List<Supplier<I>> edgeCases;
  private final int count;
  private final int growing;
  private final Set<String> seen = new HashSet<>();
  private int made;

  private Samples(
      GuardedProblem<I> guarded, long seed, List<Supplier<I>> edgeCases, int count, int growing) {
    this.guarded = guarded;
    this.seeds = new Random(seed);
    this.edgeCases = edgeCases;
    this.count = count;
    this.growing = growing;
  }

  /** Even a short run keeps a third of its cases for random inputs, and ends with the largest. */
  static <I> Samples<I> of(GuardedProblem<I> guarded, long seed, int count) {
    List<Supplier<I>> all = guarded.ask(problem -> List.copyOf(problem.edgeCases()));
    int edges = Math.min(all.size(), count - count / 3);
    return new Samples<>(
        guarded, seed, all.subList(0, edges), count, ((count - edges) * 2 + 4) / 5);
  }

  static <I> Samples<I> small(GuardedProblem<I> guarded, long seed, int count) {
    return new Samples<>(guarded, seed, List.of(), count, 0);
  }

  @Override
  public Optional<Sample<I>> next() {
    if (made == count) {
      return Optional.empty();
    }
    int index = made++;
    return Optional.of(index < edgeCases.size() ? edgeCase(index) : random(growthAt(index)));
  }

  private double growthAt(int index) {
    int rank = index + 1 - (count - growing);
    return rank <= 0 ? 0 : (double) rank / growing;
  }

  private Sample<I> edgeCase(int index) {
    try {
      Sample<I> sample = guarded.make(edgeCases.get(index));
      seen.add(sample.fingerprint());
      return sample;
    } catch (BadInputException refused) {
      throw guarded.fault(
          "it refuses its own edge case " + (index + 1) + " (" + refused.getMessage() + ")");
    }
  }

  /** When the inputs of a size run out, larger ones follow; when all run out, they repeat. */
  private Sample<I> random(double growth) {
    Optional<Sample<I>> repeated = Optional.empty();
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      int enlargements = attempt / ATTEMPTS_AT_A_SIZE;
      Dice dice = new Dice(seeds.nextLong(), Math.min(1, growth + enlargements / 10.0));
      Optional<Sample<I>> sample =
          guarded.tryToMake(() -> guarded.ask(problem -> problem.random(dice)));
      if (sample.isPresent() && seen.add(sample.get().fingerprint())) {
        return sample.get();
      }
      repeated = repeated.or(() -> sample);
    }
    return repeated.orElseThrow(
        () -> guarded.fault("it refused " + MOST_ATTEMPTS + " of its own random inputs in a row"));
  }
}
