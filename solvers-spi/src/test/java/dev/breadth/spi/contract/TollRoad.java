package dev.breadth.spi.contract;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;

/** Steps of 1 up to 4 state no cost. From there on, moves have costs, and the way has no end. */
public class TollRoad extends Ring {
  @Override
  public Rules<Integer> rules(Request request) {
    int target = request.get(TO);
    return Rules.of(
        0,
        (at, moves) -> {
          if (at < 4) {
            moves.add("walk", at + 1);
            return;
          }
          moves.add("+1", at + 1, 0.1);
          moves.add("+2", at + 2, 0.2);
          moves.add("+3", at + 3, 0.3);
          if (at / 2 % 3 == 1) {
            moves.add("swap", at ^ 1, 0);
          }
        },
        at -> at == target);
  }
}
