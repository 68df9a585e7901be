package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads GML. A graph is undirected unless it has {@code directed 1}, and an edge may say otherwise
 * for itself.
 */
final class GmlReader {

  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|\\p{Alnum}{1,8});");

  private final Characters in;
  private final Document document;
  private Direction direction = Direction.UNDIRECTED;

  GmlReader(GraphLoad load) {
    this.document = new Document(load);
    this.in = new Characters(load, document);
  }

  Graph read() throws IOException {
    boolean hasGraph = false;
    while (skipBlanks() != Characters.END) {
      if (!key().equals("graph")) {
        value(1);
      } else if (hasGraph) {
        throw in.mistake("a second graph begins here; keep one in each file");
      } else {
        hasGraph = true;
        readGraph();
      }
    }
    if (!hasGraph) {
      throw in.mistake("there is no 'graph [' in it; if it is not GML, give its --input-format");
    }
    document.requireDeclarations();
    return document.build(direction);
  }

  private void readGraph() throws IOException {
    open();
    while (!close()) {
      String key = key();
      long line = in.line();
      switch (key) {
        case "node" -> readNode(line);
        case "edge" -> readEdge(line);
        case "directed" -> direction = direction(value(2));
        default -> value(2);
      }
    }
  }

  private Direction direction(String value) {
    if (!List.of("0", "1", "false", "true").contains(value)) {
      throw in.mistake("'directed' is " + BadInputException.quote(value) + "; write 0 or 1");
    }
    return value.equals("1") || value.equals("true") ? Direction.DIRECTED : Direction.UNDIRECTED;
  }

  private void readNode(long line) throws IOException {
    String id = null;
    Map<String, String> kept = new HashMap<>();
    for (open(); !close(); ) {
      String key = key();
      String value = value(3);
      id = id == null && key.equals("id") ? value : id;
      if (document.keeps(key)) {
        kept.putIfAbsent(key, value);
      }
    }
    int vertex = document.declareOnce(required(id, "id"), line);
    kept.forEach((key, value) -> document.set(vertex, key, value));
  }

  private void readEdge(long line) throws IOException {
    String source = null;
    String target = null;
    Direction kind = Direction.UNSAID;
    Map<String, String> values = new HashMap<>();
    for (open(); !close(); ) {
      String key = key();
      String value = value(3);
      switch (key) {
        case "source" -> source = source == null ? value : source;
        case "target" -> target = target == null ? value : target;
        case "directed" -> kind = direction(value);
        case "graphics", "LabelGraphics" -> {} // These only say how it is drawn.
        default -> {
          if (document.noteEdgeAttribute(key)) {
            values.put(key, value);
          }
        }
      }
    }
    document.edge(
        document.mention(required(source, "source"), line),
        document.mention(required(target, "target"), line),
        kind,
        values,
        line);
  }

  private String required(@Nullable String value, String key) {
    if (value == null) {
      throw in.mistake("the node or edge that ends here has no " + key + "; add it");
    }
    return value;
  }

  private void open() throws IOException {
    skipBlanks();
    if (in.take() != '[') {
      throw in.mistake("expected '[' after graph, node or edge; add it");
    }
  }

  private boolean close() throws IOException {
    skipBlanks();
    return in.take(']');
  }

  private String key() throws IOException {
    String key = word();
    if (!Character.isLetter(key.charAt(0)) && key.charAt(0) != '_') {
      throw in.mistake(
          "expected a key, but found %s; give each key one value"
              .formatted(BadInputException.quote(key)));
    }
    return key;
  }

  /** A number or a text; a list is passed over, and gives an empty text. */
  private String value(int depth) throws IOException {
    skipBlanks();
    if (in.take('[')) {
      if (depth > Nesting.DEEPEST) {
        throw in.mistake(Nesting.TOO_DEEP);
      }
      while (!close()) {
        key();
        value(depth + 1);
      }
      return "";
    }
    if (!in.take('"')) {
      return word();
    }
    while (!in.take('"')) {
      in.keep(in.take());
    }
    String text = in.token();
    return text.indexOf('&') < 0
        ? text
        : ENTITY.matcher(text).replaceAll(found -> Matcher.quoteReplacement(decode(found)));
  }

  private static String decode(MatchResult entity) {
    if (entity.group().charAt(1) != '#') {
      return entity.group().equals("&apos;")
          ? "'"
          : StringEscapeUtils.unescapeHtml4(entity.group());
    }
    int code =
        entity.group(1) != null
            ? Integer.parseInt(entity.group(1))
            : Integer.parseInt(entity.group(2), 16);
    return Character.isValidCodePoint(code) ? Character.toString(code) : entity.group();
  }

  private String word() throws IOException {
    if (endsWord(in.peek())) {
      throw in.mistake("'" + in.take() + "' is out of place; give each key one value");
    }
    return in.tokenWhile(c -> !endsWord(c));
  }

  private static boolean endsWord(int c) {
    return c == Characters.END || c == '[' || c == ']' || c == '"' || Characters.isBlank(c);
  }

  /** Passes blanks and comments, and gives the character after them. */
  private int skipBlanks() throws IOException {
    while (Characters.isBlank(in.peek()) || in.peek() == '#') {
      if (in.take() == '#') {
        in.skipLine();
      }
    }
    return in.peek();
  }
}
