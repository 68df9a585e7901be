package dev.breadth.spark.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.kernel.text.NameOrder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;

/** Ends the complaint about a name that is no vertex, as the local solver does. */
final class NameAdvice {
  private NameAdvice() {}

  static String about(String typed, JavaRDD<Piece> pieces, NameOrder order) {
    List<String> names =
        pieces
            .flatMap(piece -> candidates(typed, piece.names(), order).iterator())
            .collect()
            .stream()
            .distinct()
            .sorted(ascending(order))
            .toList();
    if (names.isEmpty()) {
      return ", which is empty";
    }
    String hint = CloseMatches.hint(typed, names);
    return hint.isEmpty()
        ? "; its names run from %s to %s"
            .formatted(
                BadInputException.quote(names.getFirst()), BadInputException.quote(names.getLast()))
        : hint;
  }

  /** The names that the advice would give if this piece were the whole graph. */
  private static List<String> candidates(String typed, List<String> names, NameOrder order) {
    String hint = CloseMatches.hint(typed, names);
    if (!hint.isEmpty()) {
      return names.stream().filter(name -> hint.contains(BadInputException.quote(name))).toList();
    }
    return names.isEmpty()
        ? List.of()
        : List.of(
            Collections.min(names, ascending(order)), Collections.max(names, ascending(order)));
  }

  private static Comparator<String> ascending(NameOrder order) {
    return Comparator.comparing(name -> name.getBytes(UTF_8), order::compare);
  }
}
