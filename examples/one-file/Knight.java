import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;

public class Knight implements RulesSolver {
  record Square(int x, int y) {}

  public String id() { return "knight"; }

  public String summary() { return "Take a knight from one corner of a chessboard to the other."; }

  public Rules<Square> rules(Request request) {
    return Rules.of(
        new Square(1, 1),
        (at, moves) -> {
          for (int x = 1; x <= 8; x++) {
            for (int y = 1; y <= 8; y++) {
              if (Math.abs((x - at.x()) * (y - at.y())) == 2) {
                moves.add("abcdefgh".substring(x - 1, x) + y, new Square(x, y));
              }
            }
          }
        },
        at -> at.equals(new Square(8, 8)));
  }
}
