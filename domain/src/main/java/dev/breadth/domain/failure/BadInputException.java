package dev.breadth.domain.failure;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The input or the request is wrong. The message names the place, the cause and the remedy. */
public final class BadInputException extends BreadthException {
  /** Why input that holds a zero byte, or is not UTF-8, is refused. */
  public static final String NOT_TEXT = "this is not UTF-8 text; save it as UTF-8";

  private static final int LONGEST_QUOTE = 60;

  /** Null if the mistake is on no one line. Only the message is sent to another machine. */
  private final transient @Nullable Place place;

  /** A line of a file, and what is wrong there. */
  public record Place(String file, long line, String problem) {}

  public BadInputException(String message) {
    super(message, null);
    this.place = null;
  }

  private BadInputException(Place place) {
    super(place.file + ", line " + place.line + ": " + place.problem, null);
    this.place = place;
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
    this.place = null;
  }

  /** A mistake on one line of a file; lines count from 1. */
  public static BadInputException at(String file, long line, String problem) {
    return new BadInputException(new Place(file, line, problem));
  }

  /** Where the mistake is, if it was made by {@link #at}. */
  public Optional<Place> place() {
    return Optional.ofNullable(place);
  }

  /** The user's text in quotes for a message, cut short if it is long. */
  public static String quote(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? "'" + text + "'"
        : "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
  }
}
