package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import java.io.IOException;

/** The tokens of DOT, with a look at the next. */
final class DotTokens {
  private static final boolean[] WORD_BYTES =
      Characters.wordBytes(c -> c == '_' || Character.isLetterOrDigit(c));

  /** Graphviz cuts {@code 2nd} or {@code 10.0.0.1} into several names, which nobody means. */
  private static final boolean[] NUMBER_BYTES =
      Characters.wordBytes(c -> c == '.' || WORD_BYTES[c]);

  /** What a token is. */
  enum Kind {
    ID(""),
    END(""),
    OTHER(""),
    STRICT("strict"),
    GRAPH("graph"),
    DIGRAPH("digraph"),
    SUBGRAPH("subgraph"),
    NODE("node"),
    EDGE("edge"),
    LINE("--"),
    ARROW("->"),
    OPEN_BRACE("{"),
    CLOSE_BRACE("}"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    SEMICOLON(";"),
    COMMA(","),
    COLON(":"),
    EQUALS("=");

    final String spelling;

    Kind(String spelling) {
      this.spelling = spelling;
    }
  }

  private static final Kind[] KEYWORDS = {
    Kind.STRICT, Kind.GRAPH, Kind.DIGRAPH, Kind.SUBGRAPH, Kind.NODE, Kind.EDGE
  };

  private final Characters in;
  private Token next;
  private Token taken;
  private Kind kind = Kind.END;

  DotTokens(Characters in) throws IOException {
    this.in = in;
    this.next = new Token(in);
    this.taken = new Token(in);
    advance();
  }

  long line() {
    return next.line();
  }

  boolean isAt(Kind wanted) {
    return kind == wanted;
  }

  boolean take(Kind wanted) throws IOException {
    boolean isNext = isAt(wanted);
    if (isNext) {
      advance();
    }
    return isNext;
  }

  void require(Kind wanted) throws IOException {
    if (!take(wanted)) {
      throw unexpected("'" + wanted.spelling + "'");
    }
  }

  /** Takes a name, which stays as it is until the next one is taken. */
  Token id() throws IOException {
    if (kind != Kind.ID) {
      throw unexpected("a name");
    }
    Token id = next;
    next = taken;
    taken = id;
    advance();
    return id;
  }

  BadInputException mistake(String problem) {
    return in.mistake(problem);
  }

  BadInputException unexpected(String wanted) {
    return kind == Kind.END
        ? in.cutOff()
        : in.mistake(
            "expected %s, but found %s; correct it, and quote any name that is not a plain word"
                .formatted(
                    wanted,
                    BadInputException.quote(
                        kind.spelling.isEmpty() ? next.text() : kind.spelling)));
  }

  private void advance() throws IOException {
    int c = skipBlanks();

    next.clear();
    if (isInNumber(c)) {
      kind = readNumber();
    } else if (c == '"') {
      kind = readQuoted();
    } else if (c == Characters.END) {
      kind = Kind.END;
    } else if (c > 0x7F || WORD_BYTES[c]) {
      kind = readWord();
    } else {
      kind = readFromSign(in.take());
    }
  }

  private Kind readFromSign(int sign) throws IOException {
    return switch (sign) {
      case '-' -> readFromMinus();
      case '<' -> readHtml();
      case '{' -> Kind.OPEN_BRACE;
      case '}' -> Kind.CLOSE_BRACE;
      case '[' -> Kind.OPEN_BRACKET;
      case ']' -> Kind.CLOSE_BRACKET;
      case ';' -> Kind.SEMICOLON;
      case ',' -> Kind.COMMA;
      case ':' -> Kind.COLON;
      case '=' -> Kind.EQUALS;
      default -> {
        next.add(sign);
        yield Kind.OTHER;
      }
    };
  }

  private Kind readFromMinus() throws IOException {
    if (in.take('-')) {
      return Kind.LINE;
    }
    if (in.take('>')) {
      return Kind.ARROW;
    }
    next.add('-');
    return isInNumber(in.peek()) ? readNumber() : Kind.OTHER;
  }

  private Kind readWord() throws IOException {
    in.takeWord(WORD_BYTES, next);
    for (Kind keyword : KEYWORDS) {
      if (next.isInAnyCase(keyword.spelling)) {
        return keyword;
      }
    }
    return Kind.ID;
  }

  private Kind readNumber() throws IOException {
    in.takeWord(NUMBER_BYTES, next);
    return Kind.ID;
  }

  /** Only a quote and a line end can be escaped; {@code +} joins two texts. */
  private Kind readQuoted() throws IOException {
    do {
      skipBlanks();
      if (in.take() != '"') {
        throw in.mistake("expected a text in quotes after '+'; add it");
      }
      for (int c = in.take(); c != '"'; c = in.take()) {
        if (c == '\\') {
          readEscape();
        } else {
          next.add(c);
        }
      }
      skipBlanks();
    } while (in.take('+'));
    return Kind.ID;
  }

  private void readEscape() throws IOException {
    int c = in.take();
    if (c == '\r' && in.peek() == '\n') {
      in.take();
    } else if (c != '\n' && c != '\r') {
      if (c != '"') {
        next.add('\\');
      }
      next.add(c);
    }
  }

  private Kind readHtml() throws IOException {
    int depth = 1;
    for (int c = in.take(); c != '>' || --depth > 0; c = in.take()) {
      depth += c == '<' ? 1 : 0;
      next.add(c);
    }
    return Kind.ID;
  }

  /** Passes blanks and comments, and gives the byte after them. */
  private int skipBlanks() throws IOException {
    while (true) {
      int c = in.skipBlanks();
      if (c == '/' && in.peek(1) == '/') {
        in.skipLine();
      } else if (c == '/' && in.peek(1) == '*') {
        skipBlockComment();
      } else {
        return c;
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
}
