package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphOptions.Missing;
import dev.breadth.file.format.graph.GraphOptions.Numbers;
import dev.breadth.file.format.table.Values;
import dev.breadth.spi.option.Options;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * What becomes of the names that may not be meant as they stand: missing values, and numbers in
 * several spellings. The threads of a load share it.
 */
final class NameRules {
  private static final long NOWHERE = Long.MAX_VALUE;

  private final Optional<Missing> missing;

  private final AtomicLong firstSpelledNumber = new AtomicLong(NOWHERE);
  private Optional<Numbers> numbers;
  private volatile boolean hasSkipped;

  NameRules(Options options) {
    this.missing = options.get(GraphOptions.MISSING);
    this.numbers = options.get(GraphOptions.NUMBERS);
  }

  void keepSpellingsApart() {
    numbers = numbers.or(() -> Optional.of(Numbers.TEXT));
  }

  boolean skips(byte[] bytes, int begin, int end) {
    return Values.isMissing(bytes, begin, end) && !missing.equals(Optional.of(Missing.NAME));
  }

  /**
   * Whether a name stands for itself, as nearly all do. Any other must go through {@link #meaning}.
   */
  boolean isPlain(byte[] bytes, int begin, int end, long place) {
    if (Values.isMissing(bytes, begin, end) || beginsWithByteOrderMark(bytes, begin, end)) {
      return false;
    }
    if (!NumberSpelling.mayBe(bytes, begin, end)) {
      return true;
    }
    if (numbers.isEmpty()
        && place < firstSpelledNumber.get()
        && NumberSpelling.plain(new String(bytes, begin, end - begin, UTF_8)).isPresent()) {
      firstSpelledNumber.accumulateAndGet(place, Math::min);
    }
    return numbers.orElse(Numbers.TEXT) == Numbers.TEXT;
  }

  /** Joining files keeps the mark that each began with. */
  private static boolean beginsWithByteOrderMark(byte[] bytes, int begin, int end) {
    return bytes[begin] == (byte) 0xEF
        && end - begin > 2
        && bytes[begin + 1] == (byte) 0xBB
        && bytes[begin + 2] == (byte) 0xBF;
  }

  /** The vertex that a name stands for; empty if it is a missing value that is to be skipped. */
  Optional<String> meaning(String spelled) {
    String name = spelled.startsWith("\ufeff") ? spelled.substring(1) : spelled;
    if (!Values.isMissing(name)) {
      return Optional.of(
          numbers.equals(Optional.of(Numbers.VALUE))
              ? NumberSpelling.plain(name).orElse(name)
              : name);
    }
    if (missing.equals(Optional.of(Missing.SKIP))) {
      hasSkipped = true;
      return Optional.empty();
    }
    if (name.isEmpty()) {
      throw new BadInputException(
          "an end is empty; fill it in, or give --missing skip to drop such edges");
    }
    if (missing.isEmpty()) {
      throw new BadInputException(
          BadInputException.quote(name)
              + " may be a missing value or a name; give --missing skip to drop its edges, or --missing name");
    }
    return Optional.of(name);
  }

  boolean hasSpelledNumbers() {
    return firstSpelledNumber.get() != NOWHERE;
  }

  /** Notes what was skipped, and refuses a number that has two spellings among the names. */
  void finish(Names names, RowPlaces places, Consumer<String> notes) {
    if (hasSkipped) {
      notes.accept("edges with a missing end are left out");
    }
    if (!hasSpelledNumbers()) {
      return;
    }
    Map<String, String> spellings = new HashMap<>();
    // The names ascend by code point, so those that begin with a digit come before all letters.
    for (int vertex = 0; vertex < names.size() && names.name(vertex).compareTo("A") < 0; vertex++) {
      String name = names.name(vertex);
      Optional<String> plain = NumberSpelling.plain(name);
      if (plain.isEmpty()) {
        continue;
      }
      if (NumberSpelling.isRounded(name)) {
        throw places.mistakeAt(
            firstSpelledNumber.get(),
            BadInputException.quote(name)
                + " looks like a long number that a spreadsheet has rounded, which joins different vertices; export the column as text, or give --numbers text");
      }
      String twin = names.find(plain.get()) >= 0 ? plain.get() : spellings.put(plain.get(), name);
      if (twin != null) {
        throw places.mistakeAt(
            firstSpelledNumber.get(), "from here on " + NumberSpelling.twoWays(twin, name));
      }
    }
  }
}
