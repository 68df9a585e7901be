package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Direction;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the driver learns about a piece. A mistake travels here, since as an exception Spark would
 * try the task again, and report whichever failed first and not the earliest line.
 */
final class PieceReport implements Serializable {
  final ArrayList<String> notes = new ArrayList<>();

  /** How many lines it has of each file; 0 if the file is not cut. */
  final HashMap<String, Long> lines = new HashMap<>();

  /** How many edges it lists of each file, with those of any top that was repeated. */
  final HashMap<String, Long> edges = new HashMap<>();

  /** The files of which it has lines that may be comments. */
  final HashSet<String> commented = new HashSet<>();

  Direction direction = Direction.UNSAID;
  boolean isWholeTable;
  boolean isEmpty;
  boolean hasSpelledNumbers;
  boolean mayEndInQuotes;

  private @Nullable String problem;
  private @Nullable String file;

  /** Counted from the piece's first own line of that file, unless it is in the repeated top. */
  private long line;

  private boolean isInTop;

  /** The map says how many lines of each file's top stand before the piece's own. */
  void fail(BadInputException mistake, Map<String, Long> repeatedLines) {
    problem = mistake.getMessage();
    mistake
        .place()
        .ifPresent(place -> {
          problem = place.problem();
          file = place.file();
          long repeated = repeatedLines.getOrDefault(place.file(), Long.MAX_VALUE);
          isInTop = place.line() <= repeated;
          line = isInTop ? place.line() : place.line() - repeated;
        });
  }

  boolean hasFailed() {
    return problem != null;
  }

  /** Throws its mistake, if it has one. The map has the lines of earlier pieces. */
  void requireNoMistake(Map<String, Long> linesBefore) {
    if (problem != null) {
      throw file == null
          ? new BadInputException(problem)
          : BadInputException.at(
              file, isInTop ? line : linesBefore.getOrDefault(file, 0L) + line, problem);
    }
  }
}
