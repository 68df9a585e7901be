package dev.breadth.spi;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A list of states that users give by a repeatable option, or one a line in a file, or both.
 *
 * @param option such as {@code --from}
 * @param fileOption such as {@code --from-file}
 */
public record StateList(Option<List<String>> option, Option<List<String>> fileOption) {
  public static StateList of(String name, String valueLabel, String help) {
    return new StateList(
        Option.repeated(name, valueLabel, help, Parsers.text()),
        Option.repeated(
            name + "-file", "FILE", "Values for " + name + ", one a line.", Parsers.text()));
  }

  public boolean isGiven(Request request) {
    return request.options().has(option) || request.options().has(fileOption);
  }

  /**
   * Resolves each value: those of the option, then those of the files. If {@code resolver} throws
   * {@link BadInputException}, the option or the file's line is added to the message.
   */
  public <T> List<T> resolve(Request request, Function<String, T> resolver) {
    List<T> states = new ArrayList<>();
    for (String value : request.get(option)) {
      try {
        states.add(resolver.apply(value));
      } catch (BadInputException wrong) {
        throw new BadInputException(option.name() + ": " + wrong.getMessage(), wrong);
      }
    }
    for (String file : request.get(fileOption)) {
      request.read(file, Lines.class).forEach(line -> addLine(line, resolver, states));
    }
    return states;
  }

  private static <T> void addLine(Line line, Function<String, T> resolver, List<T> states) {
    String value = line.text().strip();
    if (!value.isEmpty()) {
      try {
        states.add(resolver.apply(value));
      } catch (BadInputException wrong) {
        throw line.mistake(wrong.getMessage());
      }
    }
  }
}
