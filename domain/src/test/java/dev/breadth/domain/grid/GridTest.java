package dev.breadth.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
  @ParameterizedTest
  @CsvSource({"012,'1,2'", "012,12", "012,1 2", "010,l", "010,2", "S.~E,-", "S.OE,0", "S1E,'1,2'"})
  void aMistypedWallIsRefused(String row, String wall) {
    assertThatThrownBy(() -> Grid.of(row).floorWithout(wall))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no cell shows '" + wall + "'");
  }

  @Test
  void wallsAreGivenOneByOneAndGoByValue() {
    assertThat(Grid.of("012#").floorWithout("1", "2").openCount()).isEqualTo(1);
    assertThat(Grid.of("012#").floorWithout("1.0").openCount()).isEqualTo(2);
    assertThat(Grid.of("012#").floorWithout().openCount()).isEqualTo(3);
  }

  @Test
  void aWallMayBeAbsentIfNothingElseCouldBeMeant() {
    assertThat(Grid.of("000").floorWithout("1").openCount()).isEqualTo(3);
    assertThat(Grid.of("010").floorWithout("1", "2").openCount()).isEqualTo(2);
    assertThat(Grid.of("S.E").floorWithout("~").openCount()).isEqualTo(3);
  }
}
