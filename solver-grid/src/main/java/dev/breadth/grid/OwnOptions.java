package dev.breadth.grid;

import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.StateList;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;

/** The options that only this solver has; {@link GridOptions} has those that it shares. */
final class OwnOptions {
  static final StateList FROM =
      StateList.of("--from", "CELL", "A start: ROW,COLUMN or a symbol. Default: S.");
  static final StateList TO =
      StateList.of("--to", "CELL", "A target: ROW,COLUMN or a symbol. Default: E, T and G.");

  static final Option<Boolean> WRAP = Option.flag("--wrap", "Opposite edges join.");

  static final Option<Integer> BREAK =
      Option.single(
              "--break",
              "N",
              "The mover may step onto a wall up to N times.",
              Parsers.integer(0, Integer.MAX_VALUE))
          .orElse(0);

  static final Option<Keys> KEYS =
      Option.single(
              "--keys",
              "LETTERS",
              "These letters are keys, and their capitals are doors.",
              Keys::of)
          .orElse(Keys.NONE);

  static final Option<Boolean> STRAIGHTEST =
      Option.flag("--straightest", "Of the shortest routes, take those with the fewest turns.");

  static final Option<Boolean> CLOSEST =
      Option.flag(
          "--closest", "If there is no route, add one to the reachable cell nearest the target.");

  static final Option<Boolean> REVERSE =
      Option.flag(
          "--reverse", "Follow the moves backwards, to find the routes that lead to a start.");

  static final List<Option<?>> ENDS =
      List.of(FROM.option(), FROM.fileOption(), TO.option(), TO.fileOption());

  private OwnOptions() {}

  static List<Option<?>> all() {
    List<Option<?>> all = new ArrayList<>(ENDS);
    all.add(SharedOptions.PAIRS);
    all.addAll(GridOptions.ALL);
    all.addAll(GridOptions.ROUTING);
    all.addAll(List.of(WRAP, BREAK, KEYS, REVERSE, STRAIGHTEST, CLOSEST));
    return all;
  }
}
