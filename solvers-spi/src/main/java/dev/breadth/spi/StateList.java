package dev.breadth.spi;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A list of states that users give by a repeatable option, or one a line in a file, or both.
 *
 * @param option such as {@code --from}
 * @param fileOption such as {@code --from-file}
 */
public record StateList(Option<List<String>> option, Option<List<String>> fileOption) {
  /**
   * A value, and where it was given.
   *
   * @param source an option's name, or a file
   * @param line of that file; 0 for an option
   */
  public record Given(String text, String source, long line) {
    /** What {@code resolver} makes of it; if that is bad input, the message gains the place. */
    public <T> T resolve(Function<String, T> resolver) {
      try {
        return resolver.apply(text);
      } catch (BadInputException wrong) {
        throw line == 0
            ? new BadInputException(source + ": " + wrong.getMessage(), wrong)
            : BadInputException.at(source, line, wrong.getMessage());
      }
    }
  }

  public static StateList of(String name, String valueLabel, String help) {
    return new StateList(
        Option.repeated(name, valueLabel, help, Parsers.text()),
        Option.repeated(
            name + "-file", "FILE", "Values for " + name + ", one a line.", Parsers.text()));
  }

  public boolean isGiven(Request request) {
    return request.options().has(option) || request.options().has(fileOption);
  }

  /** The values of the option, then those of the files. */
  public List<Given> values(Request request) {
    List<Given> values = new ArrayList<>();
    request.get(option).forEach(text -> values.add(new Given(text, option.name(), 0)));
    for (String file : request.get(fileOption)) {
      request
          .read(file, Lines.class)
          .keep(line -> !line.text().isBlank())
          .forEach(line -> values.add(new Given(valueOf(line), line.file(), line.number())));
    }
    return values;
  }

  /**
   * As {@link #values}, but files that list nothing are refused. For starts and targets that is a
   * slip, which "no route" would hide.
   *
   * @param noun what a value is, such as {@code vertex}
   */
  public List<Given> someValues(Request request, String noun) {
    List<Given> values = values(request);
    if (values.isEmpty() && isGiven(request)) {
      throw new BadInputException(
          fileOption.name()
              + " "
              + String.join(", ", request.get(fileOption))
              + ": it lists no "
              + noun
              + "; put one name on each line");
    }
    return values;
  }

  /** A spreadsheet puts quotes around a value that holds a comma, as a cell of a map does. */
  private static String valueOf(Line line) {
    String text = line.text().strip();
    boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return isQuoted && line.file().toLowerCase(Locale.ROOT).endsWith(".csv")
        ? text.substring(1, text.length() - 1).replace("\"\"", "\"")
        : text;
  }

  /** Each of the {@link #values}, {@linkplain Given#resolve resolved}. */
  public <T> List<T> resolve(Request request, Function<String, T> resolver) {
    return new ArrayList<>(Views.map(values(request), value -> value.resolve(resolver)));
  }
}
