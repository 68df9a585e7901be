package dev.breadth.domain.answer;

import java.math.BigDecimal;

/** Turns each row of a text and a value into a field of that name. */
final class KeyedRows implements CellWriter {
  private final FieldWriter out;
  private boolean hasKey;

  KeyedRows(FieldWriter out) {
    this.out = out;
  }

  @Override
  public CellWriter text(String text) {
    if (hasKey) {
      out.text(text);
    } else {
      out.name(text);
    }
    hasKey = true;
    return this;
  }

  @Override
  public CellWriter whole(long number) {
    out.whole(number);
    return this;
  }

  @Override
  public CellWriter decimal(BigDecimal number) {
    out.decimal(number);
    return this;
  }

  @Override
  public void endRow() {
    hasKey = false;
  }
}
