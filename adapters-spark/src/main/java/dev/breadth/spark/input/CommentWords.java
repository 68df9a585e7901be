package dev.breadth.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.spark.graph.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/**
 * The first words of lines that begin with {@code #} or {@code %}. The readers tell such a comment
 * from an edge by whether those words are vertices, which a piece cannot know by itself.
 */
final class CommentWords {
  /** The readers look no further either. */
  private static final int MOST_LINES = 1000;

  private static final int LONGEST_LINE = 1000;

  private static final List<String> MARKS = List.of("#", "%");

  /** Only the readers know which one a file has. */
  private static final List<Pattern> SEPARATORS =
      Stream.of("[ \t]+", "\t", ",", ";", "\\|").map(Pattern::compile).toList();

  private CommentWords() {}

  static List<String> of(byte[] text, int end) {
    Set<String> words = new LinkedHashSet<>();
    for (int at = 0, lines = 0; at < end && lines < MOST_LINES; at++) {
      if ((text[at] == '#' || text[at] == '%') && beginsLine(text, at)) {
        lines++;
        String line =
            new String(text, at, Math.min(LONGEST_LINE, end - at), UTF_8)
                .lines()
                .findFirst()
                .orElseThrow();
        for (Pattern separator : SEPARATORS) {
          List<String> cells = separator.splitAsStream(line).limit(2).map(String::strip).toList();
          words.addAll(cells);
          words.add(cells.get(0).substring(1));
        }
      }
    }
    return List.copyOf(words);
  }

  private static boolean beginsLine(byte[] text, int at) {
    int before = at - 1;
    while (before >= 0 && (text[before] == ' ' || text[before] == '\t')) {
      before--;
    }
    return before < 0 || text[before] == '\n' || text[before] == '\r';
  }

  /** The vertices that are among these words, and some whose names begin with a mark. */
  static List<String> vertices(JavaRDD<Piece> pieces, List<String> words) {
    Set<String> wanted = new HashSet<>(words);
    return List.copyOf(
        pieces.flatMap(piece -> vertices(piece.names(), wanted).iterator()).distinct(1).collect());
  }

  private static List<String> vertices(List<String> names, Set<String> wanted) {
    List<String> found = new ArrayList<>();
    List<String> unseenMarks = new ArrayList<>(MARKS);
    for (String name : names) {
      if (unseenMarks.removeIf(name::startsWith) || wanted.contains(name)) {
        found.add(name);
      }
    }
    return found;
  }
}
