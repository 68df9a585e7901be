package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.kernel.text.Quantity;
import dev.breadth.kernel.text.ShortDecimal;

/** The cells of one column in a {@link RowPage}. */
sealed interface PageColumn {
  String text(int row);

  /** Reads a cell into {@code value}, and tells whether it is of that kind. */
  boolean read(int row, Quantity.Kind kind, Quantity value);

  /** Any cells, as UTF-8, end to end. */
  @SuppressWarnings("ArrayRecordComponent") // Columns are never compared.
  record Texts(byte[] bytes, NarrowLongs ends) implements PageColumn {
    int begin(int row) {
      return row == 0 ? 0 : end(row - 1);
    }

    int end(int row) {
      return (int) ends.get(row);
    }

    @Override
    public String text(int row) {
      return new String(bytes, begin(row), end(row) - begin(row), UTF_8);
    }

    @Override
    public boolean read(int row, Quantity.Kind kind, Quantity value) {
      return value.read(kind, bytes, begin(row), end(row));
    }
  }

  /** Cells that are each a {@link ShortDecimal}. */
  record Numbers(NarrowLongs numbers) implements PageColumn {
    @Override
    public String text(int row) {
      byte[] text = new byte[ShortDecimal.LONGEST];
      return new String(text, 0, ShortDecimal.spell(numbers.get(row), text, 0), UTF_8);
    }

    @Override
    public boolean read(int row, Quantity.Kind kind, Quantity value) {
      value.set(numbers.get(row));
      return kind != Quantity.Kind.TIME;
    }
  }
}
