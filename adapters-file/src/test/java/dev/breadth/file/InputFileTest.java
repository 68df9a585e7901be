package dev.breadth.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class InputFileTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void readsAMapWithItsFormatsOptions() throws IOException {
    Grid grid = InputFile.grid(write("a.txt", "S.\n.#\n\n..\n.E\n"), "--floors");
    assertThat(grid.cellsShowing("E")).containsExactly(new Cell(1, 1, 1));
  }

  @Test
  void readsAGraphWithCosts() throws IOException {
    Graph graph =
        InputFile.graph(write("a.csv", "from,to,km\na,b,2\nb,c,3\n"), "--directed", "--cost=km");
    assertThat(graph.hasCosts()).isTrue();
    assertThat(graph.isDirected()).isTrue();
    assertThat(graph.names().find("c")).isEqualTo(2);
  }

  @Test
  void severalFilesAreOneTableThatKeepsItsColumns() throws IOException {
    List<Path> parts =
        List.of(write("a.csv", "from,to,km\na,b,2\n"), write("b.csv", "km,from,to\n3,b,c\n"));
    Graph graph = InputFile.of(parts, "--directed").keeping("km").graph();
    assertThat(graph.table().orElseThrow().row(1))
        .containsEntry("km", "3")
        .containsEntry("to", "c");
  }

  @Test
  void notesGoToTheirTaker() throws IOException {
    List<String> notes = new ArrayList<>();
    InputFile.of(write("a.csv", "5,-2147483643\n5,5\n")).notingTo(notes::add).grid();
    assertThat(notes).singleElement().asString().contains("tile 5");
  }

  @Test
  void mistakesNameTheirCause() throws IOException {
    Path map = write("a.txt", "S.\n.E\n");
    assertThatThrownBy(() -> InputFile.grid(folder.resolve("none.txt")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("none.txt");
    assertThatThrownBy(() -> InputFile.grid(map, "--directed"))
        .hasMessageContaining("no option '--directed'");
    assertThatThrownBy(() -> InputFile.grid(map, "walls"))
        .hasMessageContaining("'walls' is no option");
    assertThatThrownBy(() -> InputFile.grid(map, "--layer", "walls"))
        .hasMessageContaining("does not apply");
  }
}
