package dev.breadth.file.format.graph.lists;

import java.io.IOException;
import java.io.Reader;

/**
 * Respells what Python prints and the JSON parser cannot be told to accept: sets, tuples, {@code
 * None}, a {@code defaultdict} and the escape {@code \xa0}. JSON passes unchanged, line for line.
 *
 * <p>With all its lenient features, Jackson fails on the first four and misreads the last.
 * SnakeYAML fails on a {@code defaultdict}, and misreads the rest.
 */
final class PythonText extends Reader {
  static final String WRAPPER = "defaultdict(";

  private static final int END = -1;
  private static final int PORTION = 1 << 13;

  /** Past any name, so that the first item of a set is in view as a whole. */
  private static final int LONGEST_PORTION = 1 << 20;

  private final Reader in;
  private final Tuples tuples;
  private final char[] buffer = new char[PORTION];
  private final StringBuilder ready = new StringBuilder();

  /** The brackets that are open, as they were passed on. */
  private final StringBuilder open = new StringBuilder();

  private int at;
  private int end;
  private int sent;

  /** Where in {@code ready} a brace stands that may yet turn out to open a set, or -1. */
  private int undecided = -1;

  /** What ends the text or comment that is being passed, or 0. */
  private char closer;

  private boolean isWrapped;

  /**
   * Where a tuple counts as a list. Among lists of neighbors, a list of them is likely one of
   * edges.
   */
  enum Tuples {
    AS_VALUES_OF_KEYS,
    AS_ANY_ITEMS
  }

  PythonText(Reader in, Tuples tuples) {
    this.tuples = tuples;
    this.in = in;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    if (sent == ready.length()) {
      refill();
    }
    int count = Math.min(length, ready.length() - sent);
    ready.getChars(sent, sent + count, target, offset);
    sent += count;
    return ready.length() == 0 ? END : count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void refill() throws IOException {
    ready.setLength(0);
    sent = 0;
    undecided = -1;
    while (ready.length() < (undecided < 0 ? PORTION : LONGEST_PORTION) && peek() != END) {
      if (closer == 0) {
        respell(buffer[at++]);
      } else {
        pass(buffer[at++]);
      }
    }
  }

  private void respell(char c) throws IOException {
    switch (c) {
      case '[', '{', '(' -> openBracket(c);
      case ']', '}', ')' -> closeBracket(c);
      case ',', ':' -> {
        decide(/* isSet= */ c == ',');
        ready.append(c);
      }
      case '"', '\'' -> begin(c, c);
      case '#' -> begin(c, '\n');
      case '/' -> {
        if (peek() == '*' || peek() == '/') {
          ready.append(c);
          begin(buffer[at], buffer[at++] == '*' ? '*' : '\n');
        } else {
          ready.append(c);
        }
      }
      default -> {
        if (Character.isLetter(c)) {
          respellWord(c);
        } else {
          ready.append(c);
        }
      }
    }
  }

  private void begin(char opener, char itsCloser) {
    ready.append(opener);
    closer = itsCloser;
  }

  private void pass(char c) throws IOException {
    ready.append(c);
    if (c == '\\' && (closer == '"' || closer == '\'') && peek() != END) {
      char escaped = buffer[at++];
      ready.append(escaped == 'x' ? "u00" : String.valueOf(escaped));
    } else if (closer == '*') {
      if (c == '*' && peek() == '/') {
        begin(buffer[at++], '\0');
      }
    } else if (c == closer || (c == '\r' && closer == '\n')) {
      closer = 0;
    }
  }

  private void openBracket(char bracket) {
    boolean isTuple =
        bracket == '('
            && (open.length() == 2
                || (open.length() == 1
                    && (tuples == Tuples.AS_ANY_ITEMS || open.charAt(0) == '{')));
    undecided = bracket == '{' && open.length() == 1 ? ready.length() : -1;
    open.append(isTuple ? '[' : bracket);
    ready.append(isTuple ? '[' : bracket);
  }

  private void closeBracket(char bracket) {
    decide(/* isSet= */ true);
    int last = open.length() - 1;
    if (last >= 0) {
      ready.append(open.charAt(last) == '[' && last > 0 ? ']' : bracket);
      open.setLength(last);
    } else {
      ready.append(isWrapped && bracket == ')' ? ' ' : bracket);
    }
  }

  private void decide(boolean isSet) {
    if (undecided >= 0 && isSet) {
      ready.setCharAt(undecided, '[');
      open.setCharAt(1, '[');
    }
    undecided = -1;
  }

  private void respellWord(char first) throws IOException {
    StringBuilder word = new StringBuilder().append(first);
    while (word.length() < PORTION && (Character.isLetterOrDigit(peek()) || peek() == '_')) {
      word.append(buffer[at++]);
    }
    if (peek() == '(') {
      word.append(buffer[at++]);
    }
    String text = word.toString();
    if (text.equals(WRAPPER) && open.length() == 0) {
      unwrap();
    } else if (text.equals("np") && peek() == '.') {
      unwrapNumber();
    } else if (text.equals("set(") && peek() == ')') {
      at++;
      ready.append("[]");
    } else {
      ready.append(peek() == ':' ? text : constant(text));
    }
  }

  /** NumPy prints a number as {@code np.float64(1.5)}. */
  private void unwrapNumber() throws IOException {
    boolean isInside = false;
    for (int length = 0; length < PORTION && peek() != END && buffer[at++] != ')'; length++) {
      if (isInside) {
        ready.append(buffer[at - 1]);
      }
      isInside |= buffer[at - 1] == '(';
    }
  }

  private static String constant(String word) {
    return switch (word) {
      case "None" -> "null";
      case "True" -> "true";
      case "False" -> "false";
      case "nan" -> "NaN";
      case "inf" -> "Infinity";
      default -> word;
    };
  }

  /** Drops the {@code <class 'list'>,} before the dictionary. */
  private void unwrap() throws IOException {
    isWrapped = true;
    for (; peek() != END && peek() != '{'; at++) {
      if (Character.isWhitespace(buffer[at])) {
        ready.append(buffer[at]);
      }
    }
  }

  private int peek() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, in.read(buffer));
    }
    return at < end ? buffer[at] : END;
  }
}
