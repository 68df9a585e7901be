package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Direction;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the driver learns about a piece. A mistake travels here, since as an exception Spark would
 * try the task again, and report whichever failed first and not the earliest line.
 */
final class PieceReport implements Serializable {
  final ArrayList<String> notes = new ArrayList<>();

  /** How many lines it has of each file that is cut. */
  final HashMap<String, Long> lines = new HashMap<>();

  /** As listed, with those of any top that was repeated. */
  long edges;

  Direction direction = Direction.UNSAID;
  boolean isWholeTable;
  boolean isEmpty;
  boolean hasSpelledNumbers;
  boolean mayEndInQuotes;

  private @Nullable String problem;
  private @Nullable String file;

  /** Counted from the piece's first own line of that file. */
  private long line;

  void fail(BadInputException mistake, Map<String, Long> repeatedLines) {
    problem = mistake.getMessage();
    mistake
        .place()
        .ifPresent(
            place -> {
              problem = place.problem();
              file = place.file();
              line = place.line() - repeatedLines.getOrDefault(place.file(), 0L);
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
          : BadInputException.at(file, linesBefore.getOrDefault(file, 0L) + line, problem);
    }
  }
}
