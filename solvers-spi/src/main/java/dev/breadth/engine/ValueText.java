package dev.breadth.engine;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Value;
import java.util.List;

/** Puts values into words for people, on one line. */
public final class ValueText {
  private ValueText() {}

  public static String of(List<Field> fields) {
    return fields.stream()
        .map(field -> field.name() + ": " + of(field.value()))
        .collect(joining("; "));
  }

  @SuppressWarnings("IfChainToSwitch") // Linking a switch on types would slow every start.
  static String of(Value value) {
    if (value instanceof Value.Whole whole) {
      return Long.toString(whole.number());
    } else if (value instanceof Value.Decimal decimal) {
      return decimal.number().toPlainString();
    } else if (value instanceof Value.Flag flag) {
      return Boolean.toString(flag.isSet());
    } else if (value instanceof Value.Text text) {
      return text.text();
    } else if (value instanceof Value.Sequence sequence) {
      return sequence.items().stream().map(ValueText::ofItem).collect(joining(" "));
    }
    return "(" + of(((Value.Group) value).fields()) + ")";
  }

  private static String ofItem(Value item) {
    return item instanceof Value.Sequence ? "[" + of(item) + "]" : of(item);
  }
}
