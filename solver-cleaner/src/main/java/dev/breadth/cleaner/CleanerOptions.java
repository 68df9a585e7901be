package dev.breadth.cleaner;

import dev.breadth.spi.StateList;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;

/** The options that only the cleaner has. */
final class CleanerOptions {
  static final String START_SYMBOL = "o";
  static final String DIRT_SYMBOL = "*";
  static final String END_ANYWHERE = "any";
  static final String END_AT_START = "start";

  static final Option<String> FROM =
      Option.single("--from", "CELL", "The start: a cell or symbol. Default: o.", Parsers.text())
          .orElse(START_SYMBOL);
  static final StateList VISIT =
      StateList.of("--visit", "CELL", "A stop, or a symbol that marks stops. Default: *.");
  static final Option<String> END =
      Option.single(
              "--end",
              "any|start|CELL",
              "Where the walk ends; a symbol will do for a cell. Default: any.",
              Parsers.text())
          .orElse(END_ANYWHERE);
  static final Option<Boolean> SKIP_UNREACHABLE =
      Option.flag("--skip-unreachable", "Clean what can be reached.");

  private CleanerOptions() {}

  static List<Option<?>> all() {
    List<Option<?>> all =
        new ArrayList<>(List.of(FROM, VISIT.option(), VISIT.fileOption(), END, SKIP_UNREACHABLE));
    all.addAll(GridOptions.ALL);
    all.addAll(GridOptions.ROUTING);
    return all;
  }
}
