package dev.breadth.domain.text;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Finds what someone probably meant to type: names a few edits away, and names that start with what
 * was typed.
 */
public final class CloseMatches {
  private static final int MOST_MATCHES = 3;

  private record Match(String name, int edits) {}

  private CloseMatches() {}

  /** {@code "; did you mean 'a' or 'b'?"} to end a message, or nothing if no name is close. */
  public static String hint(String typed, Iterable<String> names) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    int allowed = Math.min(3, 1 + wanted.length() / 5);
    List<Match> best = new ArrayList<>();
    List<String> longer = new ArrayList<>();
    for (String name : names) {
      int edits =
          Math.abs(name.length() - wanted.length()) > allowed
              ? Integer.MAX_VALUE
              : edits(wanted, name.toLowerCase(Locale.ROOT), allowed);
      if (edits > allowed || edits >= wanted.length()) {
        if (longer.size() < MOST_MATCHES
            && wanted.length() > 1
            && name.regionMatches(true, 0, typed, 0, typed.length())) {
          longer.add(name);
        }
      } else {
        best.add(new Match(name, edits));
        best.sort(Comparator.comparingInt(Match::edits));
        if (best.size() > MOST_MATCHES) {
          allowed = best.remove(MOST_MATCHES).edits() - 1;
        }
      }
    }
    // One name that starts with what was typed always gets a place.
    int closest = MOST_MATCHES - Math.min(1, longer.size());
    return best.isEmpty() && longer.isEmpty()
        ? ""
        : Stream.concat(best.stream().map(Match::name).limit(closest), longer.stream())
            .limit(MOST_MATCHES)
            .map(BadInputException::quote)
            .collect(joining(" or ", "; did you mean ", "?"));
  }

  /**
   * The edit distance, with a swap of neighbors as one edit; any larger number once it is past
   * {@code cap}.
   */
  private static int edits(String a, String b, int cap) {
    int[] older = new int[b.length() + 1];
    int[] previous = new int[b.length() + 1];
    int[] row = new int[b.length() + 1];
    Arrays.setAll(previous, column -> column);
    for (int i = 1; i <= a.length(); i++) {
      row[0] = i;
      int least = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
        least = Math.min(least, row[j]);
      }
      if (least > cap) {
        return least;
      }
      int[] spare = older;
      older = previous;
      previous = row;
      row = spare;
    }
    return previous[b.length()];
  }
}
