package dev.breadth.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.file.format.graph.lines.Comments;
import dev.breadth.file.format.graph.lines.Separator;
import dev.breadth.spark.graph.Piece;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/**
 * The first words of lines that begin with {@code #} or {@code %}. The readers tell such a comment
 * from an edge by whether those words are vertices, which a piece cannot know by itself.
 */
final class CommentWords {
  private CommentWords() {}

  static List<String> of(byte[] text, int end) {
    Set<String> words = new LinkedHashSet<>();
    for (int at = 0, lines = 0; at < end && lines < Comments.MOST_IN_DOUBT; at++) {
      if (Comments.ANY.indexOf(text[at]) >= 0 && beginsLine(text, at)) {
        lines++;
        String line =
            new String(text, at, Math.min(Comments.LONGEST_IN_DOUBT, end - at), UTF_8)
                .lines()
                .findFirst()
                .orElseThrow();
        // Only the readers know which separator a file has.
        for (Separator separator : Separator.USUAL) {
          List<String> cells = firstWords(line, separator);
          words.addAll(cells);
          words.add(cells.getFirst().substring(1));
        }
      }
    }
    return List.copyOf(words);
  }

  private static List<String> firstWords(String line, Separator separator) {
    Stream<String> words =
        separator == Separator.BLANK
            ? new Line("", 0, line).words().stream()
            : Stream.of(line.split("\\" + separator.character, -1)).map(String::strip);
    return words.limit(2).toList();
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
    Set<Character> seenMarks = new HashSet<>();
    for (String name : names) {
      boolean isMarked = !name.isEmpty() && Comments.ANY.indexOf(name.charAt(0)) >= 0;
      if ((isMarked && seenMarks.add(name.charAt(0))) || wanted.contains(name)) {
        found.add(name);
      }
    }
    return found;
  }
}
