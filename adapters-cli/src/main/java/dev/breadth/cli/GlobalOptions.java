package dev.breadth.cli;

import dev.breadth.engine.Syntax;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;

/** The options of every command. They are read before the others, since plugins add options. */
public final class GlobalOptions {
  public static final Option<Boolean> VERBOSE = Option.flag("--verbose", "Log to standard error.");
  static final Option<Boolean> HELP = Option.flag("--help", "Show this help.");

  static final Option<List<String>> PLUGINS =
      Option.repeated(
          "--plugins",
          "DIR",
          "Load more solvers and formats from a jar, a .java file, or a folder of those.",
          Parsers.text());

  public static final List<Option<?>> ALL = List.of(PLUGINS, VERBOSE, HELP);

  private GlobalOptions() {}

  /** The values of one option among words that are not parsed yet; a flag's value is empty. */
  static List<String> peek(Option<?> option, List<String> words) {
    List<String> values = new ArrayList<>();
    for (int at = 0; at < words.size() && !words.get(at).equals("--"); at++) {
      String word = Syntax.longName(words.get(at));
      if (word.equals(option.name())) {
        values.add(
            option.form() == Option.Form.FLAG || at + 1 == words.size() ? "" : words.get(at + 1));
      } else if (word.startsWith(option.name()) && word.startsWith("=", option.name().length())) {
        values.add(word.substring(option.name().length() + 1));
      }
    }
    return values;
  }

  public static boolean isGiven(Option<?> option, List<String> words) {
    return !peek(option, words).isEmpty();
  }
}
