package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal of a map names a remedy, and following it gives the right answer. */
class MapRemediesTest {
  private static final String DIGITS = " --wall 1 --from 0,0 --to 0,2";

  @TempDir Path folder;

  private Breadth.Output run(String name, String map, String words) {
    return Breadth.in(folder).withFile(name, map.replace('/', '\n')).run(words + " " + name);
  }

  private static void assertRemedy(
      Breadth.Output refused, String remedy, Breadth.Output mended, int steps) {
    assertThat(refused.exitCode()).as(refused.out()).isEqualTo(2);
    assertThat(refused.err()).contains(remedy);
    assertThat(mended).isEqualTo(new Breadth.Output(0, steps + "\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.txt | S~E/...     | grid                  | give --wall SYMBOL  | grid --wall ~           | 4
          a.txt | S~E/...     | grid                  | --wall none         | grid --wall none        | 2
          a.txt | S10E/0000   | grid --wall l         | shows S 1 0 E       | grid --wall 1           | 5
          a.txt | S20E/0000   | grid --wall 1         | give --wall none    | grid --wall none        | 3
          a.txt | S12E/0000   | grid --wall 1,2       | repeat --wall       | grid --wall 1 --wall 2  | 5
          a.txt | S1E/020/000 | grid --wall 1 --wall Z | repeat --wall      | grid --wall 1 --wall 2  | 6
          a.txt | o1*/000     | cleaner --wall 2      | repeat --wall       | cleaner --wall 1        | 4
          a.txt | o2*/000     | cleaner --wall 1      | give --wall none    | cleaner --wall none     | 2
          a.txt | S,X,T/,,    | grid                  | --wall none         | grid --wall none        | 4
          a.txt | S inf E/1 Inf 1/1 1 1 | grid        | give --wall SYMBOL  | grid --wall Inf         | 6
          a.txt | ..E         | grid                  | give --from CELL    | grid --from 0,0         | 2
          a.txt | S..         | grid --to 2,0         | add --coords xy     | grid --to 2,0 --coords xy | 2
          a.txt | o..         | cleaner               | give --visit CELL   | cleaner --visit 0,2     | 2
          a.txt | oo*         | cleaner               | give --from CELL    | cleaner --from 0,0      | 2
          a.map | S#E/...     | grid                  | --input-format text | grid --input-format text | 4
          """)
  void anOptionMendsIt(
      String name, String map, String words, String remedy, String better, int steps) {
    assertRemedy(run(name, map, words), remedy, run(name, map, better), steps);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0,1,2/0,0,0|4", "0,1,0/1,0,0/2,0,0/3,0,0|-1"})
  void labelsMayBeTakenForCells(String map, int steps) {
    String remedy = "--input-format text";

    assertRemedy(
        run("a.csv", map, "grid" + DIGITS),
        remedy,
        run("a.csv", map, "grid " + remedy + DIGITS),
        steps);
  }

  /** After each edit, the map is the same one, on which the route takes four moves. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 1 0/0 0 0//1 1 1         | remove the lines between its rows | 0 1 0/0 0 0/1 1 1
          0 1 0/0 0 0//1 1 1/1 1 1   | a file of its own          | 0 1 0/0 0 0
          [[0,1,0],[0,0,0]]/[[1,1,1]] | put its rows in one list  | [[0,1,0],[0,0,0],[1,1,1]]
          0 1 0/ 0 0 0/1 1 1         | indent all rows alike      | 0 1 0/0 0 0/1 1 1
          Level one/0,1,0/0,0,0      | remove this line           | 0,1,0/0,0,0
          ,0,1,2/0,0,1,0/1,0,0,0     | remove them and any row numbers | 0,1,0/0,0,0
          0 1 2/0 0 1 0/1 0 0 0      | column names and row numbers | 0 1 0/0 0 0
          0,0,1,0/1,0,0,0/2,1,1,1/3,1,1,1 | remove it             | 0,1,0/0,0,0/1,1,1/1,1,1
          010/00                     | make all rows equally long | 010/000
          3 3/010/000                | mend the line              | 2 3/010/000
          [[0,1,0],[0,0,0]] end      | remove it                  | [[0,1,0],[0,0,0]]
          [[0,...,0],[0,0,0]]        | save the whole array       | [[0,1,0],[0,0,0]]
          """)
  void anEditMendsIt(String map, String remedy, String edited) {
    assertRemedy(
        run("a.txt", map, "grid" + DIGITS), remedy, run("a.txt", edited, "grid" + DIGITS), 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          grid --wall 1 --from 0,0 --to 0,1 | 1 2/2 1 | as a list of lists | [[1, 2], [2, 1]] | -1
          grid --from 0,0 --to 0,1 | type octile/height 1/width 2/map/../.. | mend the height | type octile/height 2/width 2/map/../.. | 1
          cleaner | 1 2/o*        | WIDTH HEIGHT            | 2 1/o* | 1
          cleaner | 2 1/o*/0 0/2 1 | remove one or the other | 2 1/o*/0 0 | 1
          """)
  void mendingTheStatedSizeDoes(String words, String map, String remedy, String edited, int steps) {
    Breadth breadth = Breadth.in(folder);

    assertRemedy(
        breadth.withInput(map.replace('/', '\n')).run(words),
        remedy,
        breadth.withInput(edited.replace('/', '\n')).run(words),
        steps);
  }

  @Test
  void halfOfARobotsMapIsReadWholeOrAsAPicture() {
    String description =
        "image: a.pgm/resolution: 1/origin: [0, 0, 0]/free_thresh: 0.196/occupied_thresh: 0.65/";
    String picture = "P2 3 2 255/254 205 254/254 254 254/";
    String words = "grid --from 0,0 --to 0,2";
    Breadth.Output incomplete = run("a.yaml", description, words);
    Breadth.Output half = run("a.pgm", picture, words);
    Breadth.Output whole = run("a.yaml", description + "negate: 0", words);

    assertRemedy(incomplete, "needs 'negate'; add it", whole, 4);
    assertRemedy(half, "name a.yaml", whole, 4);
    assertRemedy(
        half, "--input-format image", run("a.pgm", picture, words + " --input-format image"), 2);
  }
}
