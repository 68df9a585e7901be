package dev.breadth.file.format.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.file.format.Reading;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TextGridFormatTest {
  @TempDir Path folder;

  private Grid read(String text) {
    return new Reading(folder).read(Grid.class, "map.txt", text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S.#\n..T\n",
        "\ufeffS.# \r\n\r\n..T\t\r\n\r\n",
        " S.#\n..T\n",
        ",,,\n,S,.,#\n,.,.,T\n",
        "\"S\" \".\" \"#\"\n\".\" \".\" \"T\"\n",
        "['S . #', '. . T']",
        "['S.#']\n['..T']",
        "S.#\r..T",
        "    S.#\n    ..T\n",
        "2 3\nS.#\n..T\n",
        "3 2\nS.#\n..T\n",
        "S . #\n. . T\n",
        "S  .  #\n.  .  T\n",
        "S  . #\n. . T\n",
        "S\t.\t#\n.\t.\tT\n",
        "S,.,#\n.,.,T\n",
        "S, ., #,,\n., ., T,,\n,,,,\n",
        "sep=;\n\"S\";\".\";\"#\"\n\".\";\".\";\"T\"\n",
        "2,3,\nS,.,#\n.,.,T\n",
        "[['S', '.', '#'], ['.', '.', 'T']]",
        "maze = [\n  ['S', '.', '#'],  # top\n  ['.', '.', 'T'],\n]\n",
        "['S', '.', '#']\n['.', '.', 'T']\n",
        "[[S, ., #], [., ., T]]",
        "[\n \"S.#\",\n \"..T\"\n]",
        "array([['S', '.', '#'],\n       ['.', '.', 'T']], dtype='<U1')",
        "[[‘S’, ‘.’, ‘#’], [“.”, “.”, “T”]]",
        "```text\nS.#\n..T\n```\n",
        "  \"S.#\",\n  \"..T\"\n",
        "S.#\u00a0\n   \n..T\n",
        " \nmaze = ['S.#', '..T']",
        "array([['S' '.' '#']\n ['.' '.' 'T']])",
      })
  void everySpellingGivesTheSameMap(String text) {
    assertThat(Maps.show(read(text))).isEqualTo("S.#/..T");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10\\n01|10/01",
        "10\\n01\\n\\032|10/01",
        "1,0\\n0,1\\032|10/01",
        "start,,\\n,X,\\n,,T|start/X/T",
        "1000\\n0001|1000/0001",
        "1 0\\n0 1|10/01",
        "1 1\\n0 1\\n0 0|11/01/00",
        "2 2\\n0 1\\n0 0|01/00",
        "2\\n01\\n00|01/00",
        "'0 -1  1\\n0  0 -1'|0-11/00-1",
        "'#####\\n#S  #\\n# #T \\n'|'#####/#S  #/# #T '",
        "S,,X\\n,,\\n,X,T|SX//XT",
        "[[0.0, 1.0], [-1., 0.]]|01/-10",
        "0.000e+00 1.000e+00\\n5.000e-01 0.000e+00|01/0.50",
        "True False\\nFalse False|10/00",
        "'S #\\n   \\n##T'|'S #/   /##T'",
        "'S\\t\\tX\\n\\t\\t\\n\\tX\\t\\n\\t\\tT'|SX//X/T",
        "█·\\n·😀|█·/·😀",
        "⬜\ufe0f⬛\ufe0f\\n⬛⬜|⬜⬛/⬛⬜",
        "0,0;1,0\\n0,5;0,0|01/0.50",
        "0,1,2\\n2,1,2|012/212",
        "a,b,c\\n.,.,.|abc/...",
        "'False  True\\n True False'|01/10",
        "'S # E\\n* * *\\n     '|S#E/***",
        "'o**\\n*x*\\n   '|o**/*x*",
        "' S #  E \\n   #    \\n        '|' S #  E /   #    /        '",
        "'     \\n o#* \\n     '|'     / o#* /     '",
        "'S #  \\n  # E'|'S #  /  # E'",
        "'S#  \\n  #E'|'S#  /  #E'",
        "S.\\n\\n#.\\n\\n.E\\n\\n\\n|S./#./.E",
        "\\n\\nS.\\r\\r\\n#.\\r\\r\\n.E|S./#./.E",
        "3 2\\n\\nS.\\n#.\\n\\n.E|S./#./.E",
        "[[0, 1],\\n [0, 1],\\n\\n [0, 0]]|01/01/00",
        "[0 1\\n 0]\\n[0 0 1]\\n[1 1\\n 1]|010/001/111",
        "S . .\\n    . # .\\n    . . E|S../.#./..E",
        "' 0 1\\n-1 0\\n 0 0'|01/-10/00",
        "' 0,-1\\n-1, 0\\n 0, 0'|0-1/-10/00",
        "'S  \\n # \\n  E'|'S  / # /  E'",
        "1 inf 1\\n1 Inf 1\\n1 Infinity +inf|1inf1/1inf1/1infinf",
        "0 -inf\\n-Inf 0|0-inf/-inf0",
        "nan 1\\n1 NaN|nan1/1nan",
        "1 NA\\nNone 1|1NA/None1",
        "1e+05 +1\\n1e-01 1|1000001/0.11",
        "wall grass\\ngrass wall|wallgrass/grasswall",
        "'0|1|0\\n0|0|0'|010/000",
        "'| 0 | 1 |\\n| 0 | 0 |'|01/00",
        "'S|.|E\\n.|.|.'|'S|.|E/.|.|.'",
        "S,X,T\\n,,|SXT/",
        "'S\\t\\n\\t\\n\\tE'|S//E",
        "0 1 2\\n1 0 0\\n2 0 0|012/100/200",
      })
  void tellsSizeLinesAndSeparatorsFromCells(String text, String expected) {
    assertThat(Maps.show(read(text.translateEscapes()))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S...\\n..\\n...T|line 2: this row has 2 cells",
        "0 1 0\\n0 1\\n|line 2: this row has 2 cells",
        "3 3\\nS..\\n..T|line 1: as a size",
        "1 2\\n2 1|size or its first row",
        "1,2\\n3,4|size or its first row",
        "[[0, 1], [0, 1]|not closed",
        "[[0, 1, ..., 0]]|left out",
        "[[[0]]]|not another list",
        "\\n\\n|no map",
        "Level one\\nS,.,#\\n.,.,T|line 1: 'Level one' looks like a title",
        "Maze;;\\nS;.;#\\n.;.;T|line 1: 'Maze' looks like a title",
        "Level one,,\\nS,,X\\n,,T|looks like a title",
        "S.\\0.|not UTF-8",
        "V1,V2,V3\\n0,1,0\\n0,1,0|line 1: 'V1,V2,V3' looks like the names of the columns",
        ",0,1,2\\n0,0,1,0\\n1,0,1,0\\n2,0,0,0|names of the columns",
        "0,1,2\\n0,1,0\\n0,0,0|names of the columns",
        "0 1 2 3\\n0 1 0 0\\n0 0 0 0|names of the columns",
        "left,right\\n0,1\\n0,0|names of the columns",
        "0,0,1\\n1,0,1\\n2,0,1\\n3,0,0|numbers of the rows",
        "S#.\\n.#.\\n\\n...\\n..E|line 4: a second block",
        "S#.\\n\\n...\\n..E|line 3: a second block",
        "S#.\\n\\n.#.\\n\\n\\n...\\n\\n..E|line 6: a second block",
        "0 1\\n0 1\\n  \\n0 0\\n0 0|line 4: a second block",
        "0,1\\n0,1\\n,\\n0,0\\n0,0|line 4: a second block",
        "```\\nS#\\n.#\\n```\\n```\\n..\\n.E\\n```|line 6: a second block",
        "[0, 1]\\n[0, 1]\\n\\n[0, 0]\\n[0, 0]|line 4: a second block",
        "[[0, 1], [0, 1]]\\n[[0, 0], [0, 0]]|line 2: a second block",
        "S . .\\n . # .\\n  . . E|staggered",
        "[\"S . .\", \" . # .\", \". . E\"]|staggered",
      })
  void namesWhatIsWrong(String text, String message) {
    assertThatThrownBy(() -> read(text.translateEscapes()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("map.txt", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S . .\\n . # .\\n. . E|HEX_ODD_R|3",
        "' S . .\\n. # E'|HEX_EVEN_R|3",
        "S   .\\n\\n  #   .\\n\\n.   E|HEX_ODD_R|2",
        "'o * x \\n * x *'|HEX_ODD_R|3",
        "10 11\\n  12 13\\n14 15|HEX_ODD_R|2",
        "S..\\n .#.\\n..E|HEX_ODD_R|3",
      })
  void staggeredRowsAreHexagons(String text, MoveSet layout, int columns) {
    Grid grid = read(text.translateEscapes());
    assertThat(grid.hexagons()).contains(layout);
    assertThat(grid.columns()).isEqualTo(columns);
  }

  private Grid readFloors(String text) {
    return new Reading(folder).read(Grid.class, "map.txt", text, "--floors");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "010\n000\n\n000\n001\n",
        "\n010\r\n000\r\n\r\n\r\n000\r\n001\r\n\r\n",
        "010\n\n000\n\n\n000\n\n001\n",
        "2 2 3\n010\n000\n\n000\n001\n",
        "2 3 2\n\n010\n000\n\n000\n001\n",
        "3 2 2\n0 1 0\n0 0 0\n0 0 0\n0 0 1\n",
        "2 2 3\n0 1 0\n0 0 0\n\n0 0 0\n0 0 1\n",
        "0,1,0\n0,0,0\n,,\n0,0,0\n0,0,1\n",
        "[[[0, 1, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 1]]]",
        "[[[0 1 0]\n  [0 0 0]]\n\n [[0 0 0]\n  [0 0 1]]]",
        "[[0, 1, 0], [0, 0, 0]]\n[[0, 0, 0], [0, 0, 1]]",
        "[0, 1, 0]\n[0, 0, 0]\n\n[0, 0, 0]\n[0, 0, 1]",
        "[['010', '000'], ['000', '001']]",
      })
  void readsFloorsInEverySpelling(String text) {
    Grid grid = readFloors(text);
    assertThat(List.of(grid.floors(), grid.rows(), grid.columns())).containsExactly(2, 2, 3);
    assertThat(grid.cellsShowing("1")).containsExactly(new Cell(0, 0, 1), new Cell(1, 1, 2));
  }

  @Test
  void takesThreeNumbersForARowIfTheFloorsNeedIt() {
    Grid grid = readFloors("1 3 5\n1 1 1\n1 1 1\n\n1 1 1\n1 1 1\n1 1 1\n");
    assertThat(List.of(grid.floors(), grid.rows())).containsExactly(2, 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "..\\n..\\n\\n..|line 4: floor 1 begins here and has 1 rows",
        "3 2 2\\n..\\n..\\n\\n..\\n..|line 1: as FLOORS ROWS COLUMNS",
      })
  void namesWhatIsWrongWithFloors(String text, String message) {
    assertThatThrownBy(() -> readFloors(text.translateEscapes())).hasMessageContaining(message);
  }
}
