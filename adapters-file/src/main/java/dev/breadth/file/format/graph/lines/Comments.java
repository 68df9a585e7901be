package dev.breadth.file.format.graph.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.option.Option;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Tells comment lines from rows. {@code #2 3} is an edge that was commented out, but {@code #java
 * ann} is a row if {@code #java} is a vertex. That shows only once the graph is known, so the lines
 * in doubt are kept until then.
 */
public final class Comments {
  public static final Option<Optional<String>> OPTION =
      Option.single(
              "--comments",
              "MARKS|none",
              "What starts a comment line; a space after a mark asks for a blank after it. Default: #%.",
              Comments::marks)
          .optional();

  /** The marks of an edge list. */
  public static final String ANY = "#%";

  /** The marks of a table, where {@code #java,ann} is a row. */
  static final String SPACED = "# % ";

  /** Excel's word for a missing value begins no comment. */
  private static final byte[] MISSING = "#N/A".getBytes(UTF_8);

  public static final int MOST_IN_DOUBT = 1000;
  public static final int LONGEST_IN_DOUBT = 1000;

  private final GraphLoad load;
  private final String marks;
  private final boolean isGiven;

  /** By ASCII code, since each line is put to this test. */
  private final boolean[] isMark = new boolean[128];

  /** The first lines that begin with a mark, by their place. */
  private final NavigableMap<Long, String> inDoubt = new TreeMap<>();

  private volatile long lastPlaceInDoubt = Long.MAX_VALUE;

  private long firstRowPlace = Long.MAX_VALUE;

  Comments(GraphLoad load, String usualMarks) {
    this.load = load;
    this.marks = load.options().get(OPTION).orElse(usualMarks);
    this.isGiven = load.options().has(OPTION);
    marks.chars().forEach(mark -> isMark[mark] = true);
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
    return character > ' ' && character < isMark.length && isMark[character];
  }

  /** Whether the line at the block's position is blank or a comment. */
  boolean covers(Block block) {
    int begin = block.at;
    if (block.bytes[begin] > ' ' && !isMark[block.bytes[begin]]) {
      return false;
    }
    boolean isCovered = !block.hasWord() || (isMark(block.bytes[block.at]) && isComment(block));
    block.at = begin;
    return isCovered;
  }

  private boolean isComment(Block block) {
    char mark = (char) block.bytes[block.at];
    if (Arrays.equals(
        block.bytes, block.at, block.at + MISSING.length, MISSING, 0, MISSING.length)) {
      return false;
    }
    if (!isGiven && block.place() < lastPlaceInDoubt) {
      keepInDoubt(block);
    }
    return block.isBreak(block.at + 1)
        || !needsBlank(mark)
        || (block.bytes[block.at + 1] == mark && block.place() < firstRowPlace);
  }

  private boolean needsBlank(char mark) {
    return marks.contains(mark + " ");
  }

  /**
   * Says where the header or the first row stands. Above that, {@code ##} begins a comment in a
   * table too.
   */
  void endTop(long place) {
    firstRowPlace = place;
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
    return inDoubt.values().stream().allMatch(Comments::looksLikeComment)
        ? ""
        : ", or --comments none if names begin with # or %";
  }

  /** Whether a blank, or the same mark again, follows the mark. */
  private static boolean looksLikeComment(String text) {
    return text.length() < 2 || Line.isBlank(text.charAt(1)) || text.charAt(1) == text.charAt(0);
  }

  /**
   * Refuses a line in doubt that the names of the graph show in another light. The rows have so
   * many {@code columns}.
   */
  void requireRightlyTaken(Names names, Separator separator, int columns) {
    for (Map.Entry<Long, String> line : inDoubt.entrySet()) {
      String text = line.getValue();
      char mark = text.charAt(0);
      List<String> words =
          separator == Separator.BLANK
              ? new Line("", 0, text).words()
              : Stream.of(text.split("\\" + separator.character, -1)).map(String::strip).toList();
      boolean standsForUnseen =
          line.getKey() == lastPlaceInDoubt && !needsBlank(mark) && hasNameWith(mark, names);
      boolean isRowOfTable =
          needsBlank(mark) && line.getKey() > firstRowPlace && words.size() == columns;
      if (standsForUnseen || (words.size() > 1 && isInDoubt(text, words, isRowOfTable, names))) {
        throw load.mistakeAt(
            line.getKey(),
            "%s may be a comment or an edge; give %s if names begin with %s, or --comments '%s' if comments do"
                .formatted(BadInputException.quote(text.strip()), asNames(text), mark, ANY));
      }
    }
  }

  boolean hasDoubts() {
    return !inDoubt.isEmpty();
  }

  private boolean isInDoubt(String text, List<String> words, boolean isRowOfTable, Names names) {
    boolean isSpaced = Line.isBlank(text.charAt(1));
    if (needsBlank(text.charAt(0)) && !isSpaced) {
      return names.find(words.getFirst().substring(1))
          >= 0; // It was taken for a row, but may be one that was commented out.
    }
    return isRowOfTable
        || (looksLikeComment(text) ? names.find(words.getFirst()) >= 0 : mayBeRow(words, names));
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

  /** The option that makes this line a row, and keeps the comments that the file has besides. */
  private String asNames(String row) {
    StringBuilder kept = new StringBuilder();
    for (char mark : List.of('#', '%')) {
      List<String> lines =
          inDoubt.values().stream().filter(text -> text.charAt(0) == mark).toList();
      if (mark != row.charAt(0) && !needsBlank(mark)) {
        kept.append(lines.isEmpty() ? "" : mark);
      } else if ((mark != row.charAt(0) || !Line.isBlank(row.charAt(1)))
          && lines.stream().anyMatch(text -> text.length() < 2 || Line.isBlank(text.charAt(1)))) {
        kept.append(mark).append(' ');
      }
    }
    return "--comments " + (kept.isEmpty() ? "none" : "'" + kept + "'");
  }
}
