package dev.breadth.file.format.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.file.format.Reading;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairsFormatsTest {
  @TempDir Path folder;

  private List<Pair> pairs(String file, String text) {
    List<Pair> pairs = new ArrayList<>();
    new Reading(folder).read(Pairs.class, file, text).forEach(pairs::add);
    return pairs;
  }

  private List<String> read(String file, String text) {
    return pairs(file, text).stream().map(pair -> String.join("|", pair.fields())).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3,4 5,6",
        "3, 4  5, 6",
        "(3,4) (5,6)",
        "(3, 4), (5, 6)",
        "3,4,5,6",
        "\"3,4\",\"5,6\"",
        "3,4;5,6"
      })
  void cellsMayBeTypedLoosely(String line) {
    assertThat(read("p.txt", line)).containsExactly("3,4|5,6");
    assertThat(read("p.csv", line)).containsExactly("3,4|5,6");
  }

  @Test
  void linesMayBeRowsOfCsv() {
    assertThat(read("p", "a b\n\n# note\na,b\na, b\n\"x y\" z\nx y\tz\nlonely\n"))
        .containsExactly("a|b", "a|b", "a|b", "x y|z", "x y|z", "lonely");
    assertThat(read("p", "to,from\nNew York,Boston\n")).containsExactly("Boston|New York");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.txt", "p.csv"})
  void quotedNamesMayHoldAnotherSeparator(String file) {
    assertThat(read(file, "\"a,x\";\"b\"\n\"c\";\"d\"\n")).containsExactly("a,x|b", "c|d");
  }

  @Test
  void aTableMayHaveAHeader() {
    assertThat(read("p.csv", "\ufeffTrips\rn;To;From\r1;b;\"a;x\"\r;;\r2;;c\r"))
        .containsExactly("a;x|b", "c");
    assertThat(read("p.csv", "New York,b\r\nc,d\r\n")).containsExactly("New York|b", "c|d");
  }

  @Test
  void aHeaderThatMayBeAPairIsSkippedOnceAndNoted() {
    Reading reading = new Reading(folder);
    List<List<String>> ends = new ArrayList<>();
    reading
        .read(Pairs.class, "p.csv", "start,goal\nstart,goal\n")
        .forEach(pair -> ends.add(pair.fields()));
    assertThat(ends).containsExactly(List.of("start", "goal"));
    assertThat(reading.notes()).singleElement().asString().contains("line 1", "header");
    assertThat(read("p.csv", "from,to\na,b\nfrom,to\n")).containsExactly("a|b");
  }

  @Test
  void aScenarioHasXBeforeY() {
    List<Pair> pairs = pairs("p", "version 1\n0\tmy map.map\t49\t49\t1\t11\t2\t12\t1.4\n0 m 49\n");
    assertThat(pairs.get(0))
        .isEqualTo(
            new Pair("p", 2, List.of("11,1", "12,2"), Optional.of(new Pair.MapSize(49, 49))));
    assertThat(pairs.get(1).isWellFormed()).isFalse();
  }

  @Test
  void pairsAboveAHeaderAreNotDropped() {
    assertThatThrownBy(() -> read("p.csv", "a,b\nfrom,to\nx,y\n"))
        .hasMessageContainingAll("p.csv, line 1", "looks like data");
  }

  @Test
  void aFinalCtrlZIsNoPartOfAName() {
    assertThat(read("p.csv", "a,b\nc,d\032")).containsExactly("a|b", "c|d");
  }
}
