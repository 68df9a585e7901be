package example.sliding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class BoardTest {
  @Test
  void printsAsTypedWithoutSpaces() {
    assertEquals(
        "0,1,2,3/4,5,6,7/8,9,10,11/12,13,14,15",
        Board.parse(" 0, 1, 2, 3 / 4,5,6,7/8,9,10,11/12,13,14,15 ").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,2,3/4,0                                | row 2 has length 2
          1,2/3,0/                                 | row 3 is empty
          1,,2,0                                   | a cell is empty
          1 2/3 0                                  | is not a tile
          1,2/3,_                                  | is not a tile
          1,2/3,4                                  | 4 is too large
          1,1/3,0                                  | 1 is repeated
          0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16 | at most 16 cells
          """)
  void namesWhatIsWrong(String board, String cause) {
    String message = assertThrows(BadInputException.class, () -> Board.parse(board)).getMessage();

    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1,2,3,0", "1/0/2/3", "1,2/0,3", "1,0,2/3,4,5", "1,2/3,4/5,0", "1,2,3,4/5,6,7,0"})
  void knowsWithoutSearchingWhichBoardsAreReachable(String text) {
    Board start = Board.parse(text);
    Distances<Long> reached =
        Search.of(new SlidingRules(start, start)).distances(Budget.unlimited());
    List<String> tiles = new ArrayList<>(Arrays.asList(text.split("[,/]")));
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      Collections.shuffle(tiles, random);
      Board other =
          new Board(start.rows(), start.columns(), Board.parse(String.join(",", tiles)).tiles());

      assertEquals(
          reached.depthOf(other.tiles()).isPresent(), start.canReach(other), other::toString);
    }
  }

  @Test
  void halfOfAllBoardsLieInTheLayers() {
    Board start = Board.parse("1,2,3,4,5/6,7,8,9,0");
    List<Long> layers = Search.of(new SlidingRules(start, start)).layers(Budget.unlimited());

    assertEquals(3_628_800 / 2, layers.stream().mapToLong(Long::longValue).sum());
    assertEquals(55, layers.size() - 1);
  }
}
