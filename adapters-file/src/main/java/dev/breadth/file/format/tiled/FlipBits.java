package dev.breadth.file.format.tiled;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds flipped tiles in rows of numbers. Tiled's CSV export adds a tile's flip bits to its id, so
 * a flipped wall would show another symbol than the wall, and pass for floor.
 */
public final class FlipBits {
  /** What to do with them. */
  public enum Handling {
    DROP,
    KEEP
  }

  public static final Option<Optional<Handling>> OPTION =
      Option.single(
              "--flip-bits",
              "drop|keep",
              "Whether huge numbers are flipped tiles from Tiled. Default: drop, if they all fit that.",
              Parsers.choice(Handling.class))
          .optional();

  /** No tileset is this large, so few other numbers look like a flipped tile by chance. */
  private static final int ID_BOUND = 1 << 20;

  private static final String NO_TILE = "-1";

  private FlipBits() {}

  /**
   * The map with each flipped tile as its plain id, if it is an export of Tiled's.
   *
   * @throws BadInputException if that cannot be told
   */
  public static Grid dropFrom(Grid grid, Source source, Options options) {
    List<String> flipped = new ArrayList<>();
    boolean hasOtherNumbers = false;
    for (Symbol symbol : grid.symbols()) {
      String text = symbol.text();
      if (!idOf(text).equals(text)) {
        flipped.add(text);
      } else if (!hasOtherNumbers && text.length() > 2) {
        hasOtherNumbers = text.matches("-\\d+|\\d{8,}|-?\\d+\\.\\d+");
      }
    }
    Optional<Handling> stated = options.get(OPTION);
    if (flipped.isEmpty() || stated.map(Handling.KEEP::equals).orElse(hasOtherNumbers)) {
      return grid;
    }
    String first = flipped.getFirst();
    if (stated.isEmpty()) {
      // Programs also write a power of two for "no data", or for a cost that bars the way.
      if (flipped.size() == 1 && idOf(first).equals("0") && grid.indexOf(NO_TILE) < 0) {
        throw BadInputException.at(
            source.name(),
            grid.lineOf(grid.cellsShowing(first).getFirst()).orElse(1),
            first
                + " could be a number, or tile 0 as Tiled writes it when flipped; give --flip-bits keep for the number, or --flip-bits drop for the tile");
      }
      source.note(
          first
              + " is read as tile "
              + idOf(first)
              + ", flipped in Tiled; --flip-bits keep reads such numbers as they are");
    }
    return withPlainIds(grid);
  }

  private static Grid withPlainIds(Grid grid) {
    List<String> ids = grid.symbols().stream().map(symbol -> idOf(symbol.text())).toList();
    GridBuilder builder = new GridBuilder(Symbol::typed);
    for (int at = 0; at < grid.floors() * grid.rows(); at++) {
      int floor = at / grid.rows();
      int row = at % grid.rows();
      builder.addRow(
          Views.of(
              grid.columns(), column -> ids.get(grid.symbolIndexAt(new Cell(floor, row, column)))));
      grid.lineOf(new Cell(floor, row, 0)).ifPresent(builder::noteLine);
    }
    Grid flat = builder.build(/* isTyped= */ true);
    Grid plain = grid.hasFloors() ? flat.inFloors(grid.floors()) : flat;
    return grid.hexagons().map(plain::asHexagons).orElse(plain);
  }

  /** The id in a flipped tile, signed or not. Any other symbol stays as it is. */
  private static String idOf(String symbol) {
    if (symbol.length() < 9 || !symbol.matches("-?\\d{9,10}")) {
      return symbol;
    }
    long number = Long.parseLong(symbol);
    long id = number & TileData.ID_BITS;
    return number >= Integer.MIN_VALUE && number < 1L << Integer.SIZE && id < ID_BOUND
        ? Long.toString(id)
        : symbol;
  }
}
