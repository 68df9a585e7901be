package dev.breadth.domain.answer;

import java.math.BigDecimal;
import java.util.List;

/**
 * Takes nested values as they are made, as a JSON generator does. In a group, each value follows
 * its {@link #name}.
 */
public interface FieldWriter {
  FieldWriter name(String name);

  FieldWriter text(String text);

  FieldWriter whole(long number);

  FieldWriter decimal(BigDecimal number);

  FieldWriter flag(boolean isSet);

  /** Writes a list of the values that {@code items} gives to this writer. */
  FieldWriter list(Runnable items);

  /** Writes a group of the named values that {@code fields} gives to this writer. */
  FieldWriter group(Runnable fields);

  default FieldWriter texts(List<String> texts) {
    return list(() -> texts.forEach(this::text));
  }

  default FieldWriter fields(List<Field> fields) {
    if (!fields.isEmpty()) {
      fields.forEach(field -> name(field.name()).value(field.value()));
    }
    return this;
  }

  @SuppressWarnings("IfChainToSwitch") // Linking a switch on types would slow every start.
  private FieldWriter value(Value value) {
    if (value instanceof Value.Whole whole) {
      return whole(whole.number());
    } else if (value instanceof Value.Decimal decimal) {
      return decimal(decimal.number());
    } else if (value instanceof Value.Flag flag) {
      return flag(flag.isSet());
    } else if (value instanceof Value.Text text) {
      return text(text.text());
    } else if (value instanceof Value.Sequence sequence) {
      return list(() -> sequence.items().forEach(this::value));
    }
    return group(() -> fields(((Value.Group) value).fields()));
  }
}
