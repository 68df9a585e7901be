package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The tokens of DOT, with a look at the next. */
final class DotTokens {
  private static final List<String> KEYWORDS =
      List.of("strict", "graph", "digraph", "subgraph", "node", "edge");

  private final Characters in;
  private String text = "";
  private boolean isId;
  private long line;

  DotTokens(Characters in) throws IOException {
    this.in = in;
    advance();
  }

  long line() {
    return line;
  }

  boolean isAtId() {
    return isId;
  }

  boolean isAtEnd() {
    return isAt("");
  }

  /** Whether this keyword or sign is next. */
  boolean isAt(String sign) {
    return !isId && text.equals(sign);
  }

  boolean take(String sign) throws IOException {
    boolean isNext = isAt(sign);
    if (isNext) {
      advance();
    }
    return isNext;
  }

  void require(String sign) throws IOException {
    if (!take(sign)) {
      throw unexpected("'" + sign + "'");
    }
  }

  String id() throws IOException {
    if (!isId) {
      throw unexpected("a name");
    }
    String id = text;
    advance();
    return id;
  }

  BadInputException mistake(String problem) {
    return in.mistake(problem);
  }

  BadInputException unexpected(String wanted) {
    return isAtEnd()
        ? in.cutOff()
        : in.mistake(
            "expected %s, but found %s; correct it, and quote any name that is not a plain word"
                .formatted(wanted, BadInputException.quote(text)));
  }

  private void advance() throws IOException {
    skipBlanks();
    line = in.line();
    int c = in.peek();
    isId = true;
    if (c == '"') {
      readQuoted();
    } else if (c == '<') {
      readHtml();
    } else if (isInNumber(c) || (c == '-' && isInNumber(in.peek(1)))) {
      readNumber();
    } else if (isInWord(c)) {
      readWord();
    } else {
      isId = false;
      readSign();
    }
  }

  private void readSign() throws IOException {
    int c = in.peek() == Characters.END ? Characters.END : in.take();
    text =
        switch (c) {
          case Characters.END -> "";
          case '-' -> in.take('-') ? "--" : in.take('>') ? "->" : "-";
          case ';' -> ";"; // The commonest needs no new string.
          default -> Character.toString(c);
        };
  }

  private void readWord() throws IOException {
    text = in.tokenWhile(DotTokens::isInWord);
    String lowerCase = text.toLowerCase(Locale.ROOT);
    if (KEYWORDS.contains(lowerCase)) {
      text = lowerCase;
      isId = false;
    }
  }

  /** Graphviz cuts {@code 2nd} or {@code 10.0.0.1} into several names, which nobody means. */
  private void readNumber() throws IOException {
    if (in.take('-')) {
      in.keep('-');
    }
    text = in.tokenWhile(c -> isInNumber(c) || isInWord(c));
  }

  /** Only a quote and a line end can be escaped; {@code +} joins two texts. */
  private void readQuoted() throws IOException {
    do {
      skipBlanks();
      if (in.take() != '"') {
        throw in.mistake("expected a text in quotes after '+'; add it");
      }
      for (char c = in.take(); c != '"'; c = in.take()) {
        if (c == '\\') {
          readEscape();
        } else {
          in.keep(c);
        }
      }
      skipBlanks();
    } while (in.take('+'));
    text = in.token();
  }

  private void readEscape() throws IOException {
    char c = in.take();
    if (c == '\r') {
      in.take('\n');
    } else if (c != '\n') {
      if (c != '"') {
        in.keep('\\');
      }
      in.keep(c);
    }
  }

  private void readHtml() throws IOException {
    in.take();
    int depth = 1;
    for (char c = in.take(); c != '>' || --depth > 0; c = in.take()) {
      depth += c == '<' ? 1 : 0;
      in.keep(c);
    }
    text = in.token();
  }

  private void skipBlanks() throws IOException {
    while (true) {
      int c = in.peek();
      if (Characters.isBlank(c)) {
        in.take();
      } else if (c == '#' || (c == '/' && in.peek(1) == '/')) {
        in.skipLine();
      } else if (c == '/' && in.peek(1) == '*') {
        skipBlockComment();
      } else {
        return;
      }
    }
  }

  private void skipBlockComment() throws IOException {
    in.take();
    in.take();
    boolean isClosed = false;
    while (!isClosed) {
      isClosed = in.take() == '*' && in.take('/');
    }
  }

  private static boolean isInNumber(int c) {
    return c == '.' || (c >= '0' && c <= '9');
  }

  private static boolean isInWord(int c) {
    return c == '_' || (c > 0x7F && !Characters.isBlank(c)) || Character.isLetterOrDigit(c);
  }
}
