package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.option.Parsers;
import java.math.BigDecimal;

/** One value of {@code --cost}. */
sealed interface SymbolCost {
  /** Each cell that shows a number costs that. */
  record Numbers() implements SymbolCost {}

  /** Each cell that shows the symbol has this cost. */
  record Stated(String symbol, BigDecimal cost) implements SymbolCost {}

  static SymbolCost parse(String word) {
    if (word.equalsIgnoreCase("numbers")) {
      return new Numbers();
    }
    int equals = word.lastIndexOf('=');
    if (equals < 0 || word.lastIndexOf('=', equals - 1) > 0) {
      throw new BadInputException(
          "expected SYMBOL=N, such as w=5, or numbers; repeat --cost for each symbol");
    }
    return new Stated(
        Symbol.plain(word.substring(0, equals)), Parsers.cost().apply(word.substring(equals + 1)));
  }
}
