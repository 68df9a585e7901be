package dev.breadth.spi.option;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * An option's name, help, parser and default. Declare it as a constant, list it in the solver or
 * format, and read it with {@link Options#get}:
 *
 * <pre>{@code
 * static final Option<Long> GOAL =
 *     Option.single("--goal", "N", "The liters to measure.", Parsers.whole(0, 1000)).orElse(4L);
 * }</pre>
 *
 * <p>A parser rejects a word by throwing {@link BadInputException} or {@link
 * IllegalArgumentException} with the cause; the option's name and the word are added to it.
 */
public final class Option<T> {
  /** How an option is typed. */
  public enum Form {
    FLAG,
    SINGLE,
    REPEATED
  }

  private final String name;
  private final String valueLabel;
  private final String help;
  private final Form form;
  private final Function<List<String>, T> reader;

  private Option(
      String name, String valueLabel, String help, Form form, Function<List<String>, T> reader) {
    if (!name.startsWith("--")) {
      throw new IllegalArgumentException("an option's name starts with --, unlike " + name);
    }
    this.name = name;
    this.valueLabel = valueLabel;
    this.help = help;
    this.form = form;
    this.reader = reader;
  }

  /** An option without a value: true if it is given. */
  public static Option<Boolean> flag(String name, String help) {
    return new Option<>(name, "", help, Form.FLAG, words -> !words.isEmpty());
  }

  /** An option with one value; the result says what happens when it is left out. */
  public static <T> Single<T> single(
      String name, String valueLabel, String help, Function<String, T> parser) {
    return new Single<>(name, valueLabel, help, parser);
  }

  /** An option that may be given any number of times. */
  public static <T> Option<List<T>> repeated(
      String name, String valueLabel, String help, Function<String, T> parser) {
    return new Option<>(
        name,
        valueLabel,
        help,
        Form.REPEATED,
        words ->
            words.isEmpty()
                ? List.of()
                : words.stream().map(word -> parse(name, word, parser)).toList());
  }

  /** An option with one value, whose default is still to be chosen. */
  public static final class Single<T> {
    private final String name;
    private final String valueLabel;
    private final String help;
    private final Function<String, T> parser;

    private Single(String name, String valueLabel, String help, Function<String, T> parser) {
      this.name = name;
      this.valueLabel = valueLabel;
      this.help = help;
      this.parser = parser;
    }

    public Option<Optional<T>> optional() {
      return finish(value -> value);
    }

    public Option<T> orElse(T fallback) {
      return finish(value -> value.orElse(fallback));
    }

    /** Reading the option is bad input unless it was given. */
    public Option<T> required() {
      return finish(value ->
          value.orElseThrow(
              () -> new BadInputException("give " + name + " " + valueLabel + ": " + help)));
    }

    private <R> Option<R> finish(Function<Optional<T>, R> resolve) {
      return new Option<>(
          name,
          valueLabel,
          help,
          Form.SINGLE,
          words ->
              resolve.apply(
                  words.isEmpty()
                      ? Optional.empty()
                      : Optional.of(parse(name, words.getFirst(), parser))));
    }
  }

  private static <T> T parse(String name, String word, Function<String, T> parser) {
    try {
      return parser.apply(word);
    } catch (BadInputException | IllegalArgumentException rejected) {
      String cause =
          rejected instanceof NumberFormatException ? "expected a number" : rejected.getMessage();
      throw new BadInputException(
          name + " " + BadInputException.quote(word) + ": " + cause, rejected);
    }
  }

  /** The name with its two hyphens. */
  public String name() {
    return name;
  }

  /** What help calls the value, such as {@code N}; empty for a flag. */
  public String valueLabel() {
    return valueLabel;
  }

  public String help() {
    return help;
  }

  public Form form() {
    return form;
  }

  T read(List<String> words) {
    return reader.apply(words);
  }

  @Override
  public String toString() {
    return name;
  }
}
