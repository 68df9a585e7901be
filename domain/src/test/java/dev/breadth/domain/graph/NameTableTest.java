package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameTableTest {
  private final NameTable table = new NameTable();

  @Test
  void keepsEachIdAsItGrows() {
    List<String> names = numbered(50_000);

    int[] ids = names.stream().mapToInt(this::intern).toArray();

    assertThat(names.stream().mapToInt(this::intern).toArray()).isEqualTo(ids);
    assertNames(names, ids);
  }

  @Test
  void threadsAgreeOnEveryId() {
    List<String> names = numbered(30_000);
    int[][] ids = new int[6][names.size()];

    Team.run(
        ids.length,
        (team, member) -> {
          // Each two threads take the same order, so they race to add the same name.
          List<Integer> order = new ArrayList<>(IntStream.range(0, names.size()).boxed().toList());
          Collections.shuffle(order, new Random(member / 2));
          team.barrier(() -> {});
          for (int index : order) {
            ids[member][index] = intern(names.get(index));
          }
        });

    assertThat(Arrays.asList(ids)).allMatch(own -> Arrays.equals(own, ids[0]));
    assertNames(names, ids[0]);
  }

  /** With -1, the probes start at the table's last slot. */
  @ParameterizedTest
  @ValueSource(longs = {0, -1, 0x1234_5678_9ABC_DEF0L})
  void tellsApartNamesOfOneHash(long hash) {
    List<String> names = Stream.concat(Stream.of("", "n", "nn"), numbered(500).stream()).toList();
    int[][] passes = new int[2][names.size()];

    for (int[] ids : passes) {
      for (int index = 0; index < ids.length; index++) {
        byte[] bytes = names.get(index).getBytes(UTF_8);
        table.fetch(new long[] {hash}, 1);
        ids[index] = table.intern(hash, bytes, 0, bytes.length);
      }
    }

    assertThat(passes[1]).isEqualTo(passes[0]);
    assertNames(names, passes[0]);
  }

  @Test
  void ignoresTheBytesAroundAName() {
    for (int length = 0; length <= 25; length++) {
      String name = "abcdefghijklmnopqrstuvwxy".substring(0, length);
      int id = intern(name);
      for (int after = 0; after <= 9; after++) {
        byte[] line = ("é " + name + "z".repeat(after)).getBytes(UTF_8);
        assertThat(table.intern(line, 3, 3 + length)).isEqualTo(id);
      }
    }
  }

  /** NUL, Latin-1, a cut-off character, an overlong one, and half a surrogate pair. */
  @ParameterizedTest
  @ValueSource(strings = {"00", "610062", "c3a900", "61e962", "61c3", "c0af", "eda080"})
  void refusesANameThatIsNotTextAndKeepsTheRest(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex);
    int before = intern("before");

    assertThatThrownBy(() -> table.intern(bytes, 0, bytes.length))
        .isInstanceOf(BadInputException.class)
        .hasMessage(BadInputException.NOT_TEXT);

    assertNames(List.of("before", "after"), new int[] {before, intern("after")});
  }

  @Test
  void takesNamesUpToTheLimitInBytes() {
    String longest = "é".repeat(Names.LONGEST_NAME / 2) + "x";
    int id = intern(longest);

    assertThatThrownBy(() -> intern(longest + "x"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("65535 bytes");

    assertNames(List.of(longest), new int[] {id});
  }

  @Test
  void sortsTextByCodePoint() {
    List<String> letters = List.of("1", "9", "B", "a", "é", "\uFFFD", "😀");
    Random random = new Random(1);
    List<String> names = new ArrayList<>();
    while (names.size() < 5000) {
      names.add(
          String.join(
              "",
              random.ints(random.nextInt(8), 0, letters.size()).mapToObj(letters::get).toList()));
    }
    names.forEach(this::intern);

    assertThat(sorted())
        .isEqualTo(
            names.stream()
                .distinct()
                .sorted(Comparator.comparing(name -> name.codePoints().toArray(), Arrays::compare))
                .toList());
  }

  @Test
  void sortsAsNumbersOnlyWhileAllAreIntegers() {
    String huge = "123456789012345678901234567890";
    Stream.of("10", "7", huge, "-3", "007", "0", "-" + huge, "+8").forEach(this::intern);
    assertThat(sorted()).containsExactly("-" + huge, "-3", "0", "007", "7", "+8", "10", huge);

    intern("x");
    assertThat(sorted()).containsExactly("+8", "-" + huge, "-3", "0", "007", "10", huge, "7", "x");
  }

  @Test
  void mayBeEmpty() {
    assertThat(sorted()).isEmpty();
  }

  private static List<String> numbered(int count) {
    return IntStream.range(0, count).mapToObj(number -> "n".repeat(number % 20) + number).toList();
  }

  private int intern(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return table.intern(bytes, 0, bytes.length);
  }

  private List<String> sorted() {
    Names names = table.sort(new int[table.idBound()], 2);
    return IntStream.range(0, names.size()).mapToObj(names::name).toList();
  }

  /** The table holds just these names, and each id leads back to its own. */
  private void assertNames(List<String> expected, int[] ids) {
    int[] ranks = new int[table.idBound()];
    Names names = table.sort(ranks, 2);
    assertThat(names.size()).isEqualTo(expected.size());
    assertThat(Arrays.stream(ids).mapToObj(id -> names.name(ranks[id])).toList())
        .isEqualTo(expected);
  }
}
