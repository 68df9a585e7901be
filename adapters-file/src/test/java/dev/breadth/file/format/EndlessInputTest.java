package dev.breadth.file.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.input.Pairs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EndlessInputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.graphml|<graphml><!--|a|33|no new node or edge",
        "a.graphml|<graphml><graph><node id=\"|a|33|no new node or edge",
        "a.dot|graph { /*|a\\n|33|no new node or edge",
        "a.dot|graph { a|,a|33|no new node or edge",
        "a.gml|graph [|' a 1'|33|no new node or edge",
        "a.txt|''|# a rather long comment, as few of them are quicker\\n|33|header and comments",
        "a.txt|1 2|\\n# a rather long comment, as few of them are quicker|150|no edge",
        "a.json|[[|# a comment\\n|40|no new node or edge",
        "a.txt|1 2|\\n|33|blank lines",
        "a.json|[[|\\n|33|no new node or edge",
        "a.net|*Vertices 2|\\n% a rather long comment, as few of them are quicker|33|no new node or edge",
      })
  void aGraphIsRefused(String file, String start, String unit, int megabytes, String cause) {
    refuses(Graph.class, file, start + repeated(unit, megabytes), cause);
  }

  @ParameterizedTest
  @CsvSource({"'. '", "'.,'"})
  void aRowIsRefusedBeforeItIsSplit(String cell) {
    refuses(Grid.class, "a.txt", repeated(cell, 3), "past the limit");
  }

  @Test
  void linesThatAreNoRowsEnd() {
    refuses(Grid.class, "a.txt", repeated("```\n", 9), "no row");
    refuses(Grid.class, "a.csv", "1,0\n".repeat(99) + repeated(",\n", 5), "no row");
  }

  @Test
  void commentsEndInPicturesAndPairs() {
    String comments = repeated("# a rather long comment, as few of them are quicker\n", 33);
    refuses(Grid.class, "a.pgm", "P2\n" + comments, "no end");
    assertThatThrownBy(
            () -> new Reading(folder).read(Pairs.class, "p.txt", comments).forEach(_ -> {}))
        .hasMessageContainingAll("p.txt", "nothing but comments");
  }

  private static String repeated(String unit, int megabytes) {
    String text = unit.translateEscapes();
    return text.repeat((megabytes << 20) / text.length());
  }

  private void refuses(Class<?> model, String file, String text, String cause) {
    assertThatThrownBy(() -> new Reading(folder).read(model, file, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file, cause);
  }
}
