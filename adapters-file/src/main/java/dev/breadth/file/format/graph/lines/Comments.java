package dev.breadth.file.format.graph.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.option.Option;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Tells comment lines from rows. {@code #2 3} is an edge that was commented out, but {@code #java
 * ann} is a row if {@code #java} is a vertex. That shows only once the graph is known, so the lines
 * in doubt are kept until then.
 */
final class Comments {
  static final Option<Optional<String>> OPTION =
      Option.single(
              "--comments",
              "MARKS|none",
              "What starts a comment line; a space after a mark asks for a blank after it. Default: #%.",
              Comments::marks)
          .optional();

  /** The marks of an edge list. */
  static final String ANY = "#%";

  /** The marks of a table, where {@code #java,ann} is a row. */
  static final String SPACED = "# % ";

  private static final int MOST_IN_DOUBT = 1000;
  private static final int LONGEST_IN_DOUBT = 1000;

  private final GraphLoad load;
  private final String marks;
  private final boolean isGiven;

  /** The first lines that begin with a mark and a word, by their place. */
  private final NavigableMap<Long, String> inDoubt = new TreeMap<>();

  private volatile long lastPlaceInDoubt = Long.MAX_VALUE;

  /** The marks that began a line that is surely a comment. */
  private final Set<Character> sureMarks = ConcurrentHashMap.newKeySet();

  Comments(GraphLoad load, String usualMarks) {
    this.load = load;
    this.marks = load.options().get(OPTION).orElse(usualMarks);
    this.isGiven = load.options().has(OPTION);
  }

  private static String marks(String word) {
    if (word.equals("none")) {
      return "";
    }
    if (word.isBlank() || word.chars().anyMatch(c -> c > '~' || Character.isDigit(c))) {
      throw new BadInputException("expected marks such as '#%', or none");
    }
    return word.stripLeading();
  }

  boolean isMark(int character) {
    return character > ' ' && marks.indexOf(character) >= 0;
  }

  /** Whether the line at the block's position is blank or a comment. */
  boolean covers(Block block) {
    int begin = block.at;
    boolean isCovered = !block.hasWord() || (isMark(block.bytes[block.at]) && isComment(block));
    block.at = begin;
    return isCovered;
  }

  private boolean isComment(Block block) {
    char mark = (char) block.bytes[block.at];
    if (block.isBreak(block.at + 1) || block.bytes[block.at + 1] == mark) {
      sureMarks.add(mark);
      return true;
    }
    if (!isGiven && block.place() < lastPlaceInDoubt) {
      keepInDoubt(block);
    }
    return !marks.contains(mark + " ");
  }

  private synchronized void keepInDoubt(Block block) {
    inDoubt.put(
        block.place(),
        new String(
            block.bytes, block.at, Math.min(block.lineEnd() - block.at, LONGEST_IN_DOUBT), UTF_8));
    if (inDoubt.size() > MOST_IN_DOUBT) {
      inDoubt.pollLastEntry();
      lastPlaceInDoubt = inDoubt.lastKey();
    }
  }

  /** What to add to the message that a file has no row. */
  String hint() {
    return inDoubt.isEmpty()
        ? ""
        : ", or "
            + asNames(inDoubt.firstEntry().getValue().charAt(0))
            + " if names begin with # or %";
  }

  /** Refuses a line in doubt that the names of the graph show in another light. */
  void requireRightlyTaken(Names names, Separator separator) {
    for (Map.Entry<Long, String> line : inDoubt.entrySet()) {
      String text = line.getValue();
      char mark = text.charAt(0);
      List<String> words =
          separator == Separator.BLANK
              ? new Line("", 0, text).words()
              : Stream.of(text.split("\\" + separator.character, -1)).map(String::strip).toList();
      boolean wasRow = marks.contains(mark + " ");
      boolean standsForUnseen =
          line.getKey() == lastPlaceInDoubt && !wasRow && hasNameWith(mark, names);
      if (standsForUnseen
          || (words.size() > 1
              && (wasRow ? names.find(words.get(0).substring(1)) >= 0 : mayBeRow(words, names)))) {
        throw load.mistakeAt(
            line.getKey(),
            "%s may be a comment or an edge; give %s if names begin with %s, or --comments '%s' if comments do"
                .formatted(BadInputException.quote(text.strip()), asNames(mark), mark, ANY));
      }
    }
  }

  private static boolean mayBeRow(List<String> words, Names names) {
    String first = words.get(0);
    String second = words.get(1);
    char mark = first.charAt(0);
    return names.find(first) >= 0
        || (names.find(first.substring(1)) < 0
            && ((second.length() > 1 && second.charAt(0) == mark && second.charAt(1) != mark)
                || (names.find(second) >= 0 && hasNameWith(mark, names))));
  }

  /** Whether some name begins with this mark, by a binary search of the ascending names. */
  private static boolean hasNameWith(char mark, Names names) {
    int low = 0;
    int high = names.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (names.name(middle).charAt(0) < mark) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < names.size() && names.name(low).charAt(0) == mark;
  }

  /**
   * The option that lets names begin with {@code mark}, and keeps the comments that the file has.
   */
  private String asNames(char mark) {
    StringBuilder kept = new StringBuilder();
    for (char each : List.of('#', '%')) {
      boolean isUsed =
          sureMarks.contains(each)
              || (each != mark
                  && !marks.contains(each + " ")
                  && inDoubt.values().stream().anyMatch(text -> text.charAt(0) == each));
      kept.append(!isUsed ? "" : each == mark || marks.contains(each + " ") ? each + " " : each);
    }
    return "--comments " + (kept.isEmpty() ? "none" : "'" + kept + "'");
  }
}
