package dev.breadth.spi.judge;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Series;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The words of a contest input, in order. Each mistake names the line that was read last. */
public final class Tokens {
  /** Room for the largest input on one line; a longer line would fill the heap with its words. */
  private static final int LONGEST_LINE = 3_000_000;

  private final Series<Line> lines;
  private Line line;
  private List<String> words = List.of();
  private int used;

  /** {@code file} is the name for messages about an input that has no lines. */
  public Tokens(String file, Series<Line> lines) {
    this.lines = lines;
    this.line = new Line(file, 1, "");
  }

  /** The words of a text. */
  public static Tokens of(String name, String text) {
    Iterator<String> rest = text.lines().iterator();
    long[] number = {0};
    return new Tokens(
        name,
        () ->
            rest.hasNext()
                ? Optional.of(new Line(name, ++number[0], rest.next()))
                : Optional.empty());
  }

  public boolean hasMore() {
    while (used == words.size()) {
      Optional<Line> next = lines.next();
      if (next.isEmpty()) {
        return false;
      }
      line = next.get();
      if (line.text().length() > LONGEST_LINE) {
        throw mistake(
            "the line is longer than the limit of " + LONGEST_LINE + " characters; check the file");
      }
      words = line.words();
      used = 0;
    }
    return true;
  }

  /** The next word; {@code name} says what it stands for, such as {@code "row 3"}. */
  public String word(String name) {
    requireMore(name);
    return words.get(used++);
  }

  /** The words that are left on this line, or if there are none, those of the next. */
  public List<String> restOfLine(String name) {
    requireMore(name);
    List<String> rest = words.subList(used, words.size());
    used = words.size();
    return rest;
  }

  /** The next word as a number from {@code least} to {@code most}. */
  public int number(String name, int least, int most) {
    String word = word(name);
    OptionalInt number = parse(word);
    if (number.isEmpty() || number.getAsInt() < least || number.getAsInt() > most) {
      throw mistake(
          name
              + " is "
              + BadInputException.quote(word)
              + "; give a whole number from "
              + least
              + " to "
              + most);
    }
    return number.getAsInt();
  }

  /** The number that a word spells, if it spells one. */
  public static OptionalInt parse(String word) {
    try {
      return OptionalInt.of(Integer.parseInt(word));
    } catch (NumberFormatException notWhole) {
      return OptionalInt.empty();
    }
  }

  /** Refuses any word that is left. */
  public void requireEnd() {
    if (hasMore()) {
      throw mistake(
          BadInputException.quote(words.get(used))
              + " comes after the end of the input; remove it, or correct the sizes given before it");
    }
  }

  /** The failure to throw for a mistake in what was just read. */
  public BadInputException mistake(String problem) {
    return line.mistake(problem);
  }

  private void requireMore(String name) {
    if (!hasMore()) {
      throw mistake("the input ends before " + name + "; add what is missing");
    }
  }
}
