import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.input.Lines;
import java.util.ArrayList;
import java.util.List;

/** Cars slide along their own row or column, until the car X touches the right edge. */
public class RushHour implements RulesSolver {
  private static final int SIDE = 6;

  public String id() { return "rush"; }

  public String summary() { return "Free the car X from a jam of six rows."; }

  public List<Class<?>> reads() { return List.of(Lines.class); }

  public Rules<String> rules(Request request) {
    List<String> rows = new ArrayList<>();
    request.read(Lines.class).keep(line -> !line.text().isBlank()).forEach(line -> {
      if (!line.text().strip().matches("[A-Z.]{6}")) {
        throw line.mistake("a row has six cells, each a car's capital letter or a dot");
      }
      rows.add(line.text().strip());
    });
    String board = String.join("/", rows);
    if (rows.size() != SIDE || !board.contains("XX")) {
      throw new BadInputException(request.fileName() + " needs six rows, and a car XX in one");
    }
    for (char car = 'A'; car <= 'Z'; car++) {
      if (!board.matches("[^@]*(@@+|@([^@]{6}@)+)?[^@]*".replace('@', car))) {
        throw new BadInputException("the car " + car + " is not two or more cells in a line");
      }
    }
    return new Jam(List.of(board));
  }

  /** A state is the rows joined by slashes, which also stop a car at the edge. */
  record Jam(List<String> starts) implements Rules<String> {
    public void moves(String board, Moves<String> moves) {
      board.chars().filter(Character::isLetter).distinct().sorted().forEach(car -> {
        int first = board.indexOf(car);
        int last = board.lastIndexOf(car);
        boolean isAcross = last - first < SIDE;
        int step = isAcross ? 1 : SIDE + 1;
        slide(board, first, last, -step, isAcross ? "<" : "^", moves);
        slide(board, last, first, step, isAcross ? ">" : "v", moves);
      });
    }

    private void slide(String board, int nose, int tail, int step, String way, Moves<String> moves) {
      char[] cells = board.toCharArray();
      for (int far = 1; isFree(board, nose + far * step); far++) {
        cells[nose + far * step] = board.charAt(nose);
        cells[tail + (far - 1) * step] = '.';
        moves.add(board.charAt(nose) + way + far, new String(cells));
      }
    }

    private boolean isFree(String board, int cell) {
      return cell >= 0 && cell < board.length() && board.charAt(cell) == '.';
    }

    public boolean isGoal(String board) { return (board + "/").contains("X/"); }

    public List<String> boardLines(String board) { return List.of(board.split("/")); }
  }
}
