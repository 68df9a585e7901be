package dev.breadth.file.format.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.grid.Grid;
import dev.breadth.file.format.Reading;
import dev.breadth.spi.input.Rooms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class HeadedFormatsTest {
  private static final String HEADER = "type octile\nheight 2\nwidth 3\nmap\n";

  @TempDir Path folder;

  private List<String> rooms(String text) {
    List<String> rooms = new ArrayList<>();
    new Reading(folder)
        .read(Rooms.class, "rooms.txt", text)
        .forEach(room -> rooms.add(room.line() + ":" + Maps.show(room.grid())));
    return rooms;
  }

  @Test
  void swampIsGroundAndTreesAreWalls() {
    Grid grid = new Reading(folder).read(Grid.class, "a.txt", HEADER + ".GS\nT@W\n");

    assertThat(grid.isTyped()).isFalse();
    assertThat(grid.floor().openCount()).isEqualTo(3);
    assertThat(grid.floor().isOpen(0, 2)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"...,cut off", "...\\n..,line 6", "...\\n...\\n...,there are more"})
  void aMapMustFitItsHeader(String rows, String message) {
    assertThatThrownBy(
            () -> new Reading(folder).read(Grid.class, "a.map", HEADER + rows.translateEscapes()))
        .hasMessageContainingAll("a.map", message);
  }

  @Test
  void roomsGiveTheirWidthFirst() {
    assertThat(rooms("\ufeff3 1 \r\no.*\r\n \r\n1 2\r\no\r\n*\r\n2 1\no *\n0 0\n"))
        .containsExactly("1:o.*", "4:o/*", "7:o*");
  }

  @ParameterizedTest
  @CsvSource({
    "3 2\\no.*\\n.*,line 3",
    "2 1\\no*\\n..,line 3: expected",
    "2 2\\no*,cut off",
    "2 2\\no .\\n . *,staggered",
    "2 1\\no*\\n0 0\\n2 1,after the closing",
    "400000 400000\\n.,past the limit"
  })
  void aBadRoomNamesItsLine(String text, String message) {
    assertThatThrownBy(() -> rooms(text.translateEscapes()))
        .hasMessageContainingAll("rooms.txt", message);
  }
}
