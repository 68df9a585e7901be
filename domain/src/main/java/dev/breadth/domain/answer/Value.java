package dev.breadth.domain.answer;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.math.BigDecimal;
import java.util.List;

/** A fact in an answer. Lists may be {@link Views}, so that large ones cost no memory. */
public sealed interface Value {
  /** A whole number. */
  record Whole(long number) implements Value {}

  /** A measurement. */
  record Decimal(BigDecimal number) implements Value {}

  /** Yes or no. */
  record Flag(boolean isSet) implements Value {}

  /** Text, such as the name of a state. */
  record Text(String text) implements Value {}

  /** Values in order. */
  record Sequence(List<Value> items) implements Value {}

  /** Named values in order. */
  record Group(List<Field> fields) implements Value {}

  static Value ofTexts(List<String> texts) {
    return new Sequence(Views.<String, Value>map(texts, Text::new));
  }

  static <N extends Number> Value ofNumbers(List<N> numbers) {
    return new Sequence(Views.<N, Value>map(numbers, number -> new Whole(number.longValue())));
  }

  /** A route as the group {@code steps}, {@code states}, {@code moves}. */
  static Value of(Route<String> route) {
    return new Group(
        List.of(
            Field.of("steps", route.steps()),
            new Field("states", ofTexts(route.states())),
            new Field("moves", ofTexts(route.moves()))));
  }
}
