package dev.breadth.domain.failure;

/** The input or the request is wrong. The message names the place, the cause and the remedy. */
public final class BadInputException extends BreadthException {
  /** Why input that holds a zero byte, or is not UTF-8, is refused. */
  public static final String NOT_TEXT = "this is not UTF-8 text; save it as UTF-8";

  private static final int LONGEST_QUOTE = 60;

  public BadInputException(String message) {
    super(message, null);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A mistake on one line of a file; lines count from 1. */
  public static BadInputException at(String file, long line, String problem) {
    return new BadInputException(file + ", line " + line + ": " + problem);
  }

  /** The user's text in quotes for a message, cut short if it is long. */
  public static String quote(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
        ? "'" + text + "'"
        : "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
  }
}
