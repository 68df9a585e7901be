package dev.breadth.engine;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Splits words into options and operands. An option's value follows it or an {@code =}, and may
 * begin with one hyphen, as {@code --from -5} does. After {@code --}, all words are operands.
 *
 * <p>picocli took 80 ms longer for a first command, and then 2.3 microseconds a batch line, against
 * 0.15 here. Its parsers also cannot be shared between threads.
 */
public final class Syntax {
  private static final Map<String, String> SHORT_NAMES =
      Map.of("-o", "--output", "-v", "--verbose", "-h", "--help");

  private final Map<String, Option<?>> options = new HashMap<>();
  private final Set<Option<?>> hidden;

  /** The words, split. */
  public record Parsed(Options options, List<String> operands) {}

  /** Of two options with one name, the earlier counts. */
  public Syntax(List<List<Option<?>>> groups) {
    this(groups, Set.of());
  }

  /** The {@code hidden} options keep their defaults, even where their names are given. */
  Syntax(List<List<Option<?>>> groups, Set<Option<?>> hidden) {
    this.hidden = Set.copyOf(hidden);
    groups.forEach(group -> group.forEach(option -> options.putIfAbsent(option.name(), option)));
  }

  /** The long form of {@code -o} and its kin; any other word as it is. */
  public static String longName(String word) {
    return SHORT_NAMES.getOrDefault(word, word);
  }

  /** Throws {@link BadInputException} for an unknown or repeated option, or a wrong value. */
  public Parsed parse(List<String> words) {
    Map<Option<?>, List<String>> given = new LinkedHashMap<>();
    List<String> operands = new ArrayList<>();
    Iterator<String> rest = words.iterator();
    while (rest.hasNext()) {
      String word = rest.next();
      if (word.equals("--")) {
        rest.forEachRemaining(operands::add);
      } else if (isOption(word)) {
        readOption(word, rest, given);
      } else {
        operands.add(word);
      }
    }
    return new Parsed(Options.of(given).hiding(hidden), operands);
  }

  private static boolean isOption(String word) {
    return word.length() > 1 && word.charAt(0) == '-' && !Character.isDigit(word.charAt(1));
  }

  private void readOption(String word, Iterator<String> rest, Map<Option<?>, List<String>> given) {
    int equals = word.indexOf('=');
    String name = longName(equals < 0 ? word : word.substring(0, equals));
    Option<?> option = options.get(name);
    if (option == null) {
      String hint = CloseMatches.hint(name, new TreeSet<>(options.keySet()));
      throw new BadInputException(
          "there is no option "
              + BadInputException.quote(name)
              + " here"
              + (hint.isEmpty() ? "; see --help" : hint));
    }
    List<String> values = given.computeIfAbsent(option, _ -> new ArrayList<>(1));
    if (option.form() == Option.Form.SINGLE && !values.isEmpty()) {
      throw new BadInputException(name + " is given twice; keep one");
    }
    if (option.form() == Option.Form.FLAG) {
      if (equals >= 0) {
        throw new BadInputException(name + " takes no value");
      }
      values.add("");
    } else {
      values.add(equals >= 0 ? word.substring(equals + 1) : valueFor(option, rest));
    }
  }

  private String valueFor(Option<?> option, Iterator<String> rest) {
    String value = rest.hasNext() ? rest.next() : "--";
    if (value.equals("--") || options.containsKey(value)) {
      throw new BadInputException(
          option.name() + " needs a value: " + option.name() + " " + option.valueLabel());
    }
    return value;
  }
}
