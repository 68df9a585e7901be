import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.WideRules;
import dev.breadth.domain.rules.WideState;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.input.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Push every box onto a goal in the fewest steps. A push is labeled with a capital letter. */
public class Sokoban implements RulesSolver {
  public String id() { return "sokoban"; }

  public String summary() { return "Push the boxes ($) onto the goals (.)."; }

  public List<Class<?>> reads() { return List.of(Lines.class); }

  public WideRules rules(Request request) {
    List<String> rows = new ArrayList<>();
    request.read(Lines.class).keep(line -> !line.text().isBlank()).forEach(line -> {
      if (!line.text().matches("[# .$*@+]*")) {
        throw line.mistake("a level is drawn with spaces and the symbols # . $ * @ +");
      }
      rows.add(line.text());
    });
    return new Level(rows);
  }

  /** The lowest 16 bits of a state hold the player's cell. Then comes a bit for each cell's box. */
  public static final class Level implements WideRules {
    private static final int PLAYER_BITS = 16;
    private static final long PLAYER = (1 << PLAYER_BITS) - 1;
    private static final String[] STEPS = {"u", "d", "l", "r"};
    private static final String[] PUSHES = {"U", "D", "L", "R"};

    private final int columns;
    private final int[] offsets;
    private final char[] cells;
    private final long[] start;
    private final long[] solved;

    /** Each row gets a wall at its end, so that no move wraps around. */
    public Level(List<String> rows) {
      columns = rows.stream().mapToInt(String::length).max().orElse(0) + 1;
      offsets = new int[] {-columns, columns, -1, 1};
      StringBuilder joined = new StringBuilder();
      rows.forEach(row -> joined.append(row).append("#".repeat(columns - row.length())));
      cells = joined.toString().toCharArray();
      if (cells.length > PLAYER
          || showing("@+").count() != 1
          || showing("$*").count() != showing(".*+").count()) {
        throw new BadInputException(
            "a level needs one player, a goal for each box, and under 65,536 cells");
      }
      start = new long[(PLAYER_BITS + cells.length + 63) / 64];
      solved = new long[start.length];
      showing("@+").forEach(cell -> place(start, cell));
      showing("$*").forEach(cell -> flipBox(start, cell));
      showing(".*+").forEach(cell -> flipBox(solved, cell));
    }

    private IntStream showing(String symbols) {
      return IntStream.range(0, cells.length).filter(cell -> symbols.indexOf(cells[cell]) >= 0);
    }

    private static int player(long[] state) { return (int) (state[0] & PLAYER); }

    private static void place(long[] state, int cell) { state[0] = state[0] & ~PLAYER | cell; }

    private static boolean hasBox(long[] state, int cell) {
      return (state[(PLAYER_BITS + cell) >> 6] >>> (PLAYER_BITS + cell) & 1) == 1;
    }

    private static void flipBox(long[] state, int cell) {
      state[(PLAYER_BITS + cell) >> 6] ^= 1L << (PLAYER_BITS + cell);
    }

    private static void moveBox(long[] state, int from, int to) {
      flipBox(state, from);
      flipBox(state, to);
    }

    private boolean isFloor(int cell) {
      return cell >= 0 && cell < cells.length && cells[cell] != '#';
    }

    private boolean isFree(long[] state, int cell) { return isFloor(cell) && !hasBox(state, cell); }

    public int words() { return start.length; }

    public List<WideState> starts() { return List.of(WideState.of(start)); }

    public void wideMoves(long[] state, Moves<long[]> moves) {
      int from = player(state);
      for (int way = 0; way < offsets.length; way++) {
        int to = from + offsets[way];
        int beyond = to + offsets[way];
        if (isFree(state, to)) {
          place(state, to);
          moves.add(STEPS[way], state);
        } else if (isFloor(to) && isFree(state, beyond)) {
          place(state, to);
          moveBox(state, to, beyond);
          moves.add(PUSHES[way], state);
          moveBox(state, beyond, to);
        }
      }
    }

    public boolean isWideGoal(long[] state) {
      return IntStream.range(0, solved.length).allMatch(at -> (solved[at] & ~state[at]) == 0);
    }

    /** The player may end anywhere. */
    public Optional<List<WideState>> goals() {
      List<WideState> goals = new ArrayList<>();
      long[] state = solved.clone();
      showing(" $@").forEach(cell -> {
        place(state, cell);
        goals.add(WideState.of(state));
      });
      return Optional.of(goals);
    }

    /** A step back may pull the box that lies ahead. */
    public Optional<BiConsumer<long[], Consumer<long[]>>> reverseMoves() {
      return Optional.of((state, sources) -> {
        int at = player(state);
        for (int offset : offsets) {
          if (isFree(state, at - offset)) {
            place(state, at - offset);
            sources.accept(state);
            if (isFloor(at + offset) && hasBox(state, at + offset)) {
              moveBox(state, at + offset, at);
              sources.accept(state);
              moveBox(state, at, at + offset);
            }
          }
        }
      });
    }

    public List<String> boardLines(WideState state) {
      long[] words = state.toArray();
      StringBuilder text = new StringBuilder();
      for (int cell = 0; cell < cells.length; cell++) {
        String symbols = hasBox(words, cell) ? "$*" : cell == player(words) ? "@+" : " .";
        char symbol = isFloor(cell) ? symbols.charAt(hasBox(solved, cell) ? 1 : 0) : '#';
        text.append(cell % columns == columns - 1 ? '\n' : symbol);
      }
      return text.toString().lines().toList();
    }

    public String name(WideState state) { return String.join("/", boardLines(state)); }
  }
}
