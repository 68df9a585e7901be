package dev.breadth.domain.graph;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.text.Powers;

/**
 * The costs of a {@link Chunk}: one for each of its entries, and 0 for a source.
 *
 * @param decimals each cost is its value times ten to this power
 * @param sum of the costs, roughly
 */
record ChunkCosts(NarrowLongs units, int size, int decimals, double sum, boolean isRounded) {
  /**
   * Brings costs that each have their own number of decimals to the most that all of them allow.
   */
  static ChunkCosts of(long[] digits, byte[] decimals, int size) {
    int wanted = 0;
    long greatestDigits = 0;
    for (int at = 0; at < size; at++) {
      wanted = Math.max(wanted, decimals[at]);
      greatestDigits = Math.max(greatestDigits, digits[at]);
    }
    double greatest = wanted == 0 ? greatestDigits : 0;
    for (int at = 0; wanted > 0 && at < size; at++) {
      greatest = Math.max(greatest, (double) digits[at] / Powers.ofTen(decimals[at]));
    }
    int kept = CostUnit.fitting(wanted, 2 * greatest, /* hasRootTwo= */ false).decimals();
    boolean isRounded = false;
    for (int at = 0; wanted > 0 && at < size; at++) {
      isRounded |= Powers.isRounded(digits[at], decimals[at], kept);
      digits[at] = Powers.rescale(digits[at], decimals[at], kept);
      greatestDigits = at == 0 ? digits[at] : Math.max(greatestDigits, digits[at]);
    }
    NarrowLongs units = new NarrowLongs(size, greatestDigits);
    double sum = 0;
    for (int at = 0; at < size; at++) {
      units.set(at, digits[at]);
      sum += (double) digits[at];
    }
    return new ChunkCosts(units, size, kept, sum / Powers.ofTen(kept), isRounded);
  }

  double greatest() {
    return (double) units.greatest() / Powers.ofTen(decimals);
  }

  /** The same costs with another number of decimals. */
  ChunkCosts in(int newDecimals) {
    if (newDecimals == decimals) {
      return this;
    }
    NarrowLongs rescaled =
        new NarrowLongs(size, Powers.rescale(units.greatest(), decimals, newDecimals));
    boolean losesDigits = isRounded;
    for (int at = 0; at < size; at++) {
      losesDigits |= Powers.isRounded(units.get(at), decimals, newDecimals);
      rescaled.set(at, Powers.rescale(units.get(at), decimals, newDecimals));
    }
    return new ChunkCosts(rescaled, size, newDecimals, sum, losesDigits);
  }

  /** The costs of these entries, in their order. */
  ChunkCosts select(IntList entries) {
    NarrowLongs selected = new NarrowLongs(entries.size(), units.greatest());
    for (int at = 0; at < entries.size(); at++) {
      selected.set(at, units.get(entries.get(at)));
    }
    return new ChunkCosts(selected, entries.size(), decimals, sum, isRounded);
  }
}
