package dev.breadth.file.format.graph.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/**
 * Reads GML. A graph is undirected unless it has {@code directed 1}, and an edge may say otherwise
 * for itself.
 */
final class GmlReader {

  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|\\p{Alnum}{1,8});");

  private static final boolean[] WORD_BYTES =
      Characters.wordBytes(c -> c == 0 || (c > ' ' && c != '[' && c != ']' && c != '"'));
  private static final int NO_NODE = -1;

  private final Characters in;

  /** The last key or value. */
  private final Token token;

  /** The wanted attributes of the node or edge that is being read. */
  private final Map<String, String> values = new HashMap<>();

  private final Document document;
  private Direction direction = Direction.UNDIRECTED;

  GmlReader(GraphLoad load) {
    this.document = new Document(load);
    this.in = new Characters(load, document);
    this.token = new Token(in);
  }

  Graph read() throws IOException {
    boolean hasGraph = false;
    while (in.skipBlanks() != Characters.END) {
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
    document.nodes().requireDeclarations();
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
        case "directed" -> direction = direction(value(2).text());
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
    values.clear();
    for (open(); !close(); ) {
      String key = key();
      Token value = value(3);
      id = id == null && key.equals("id") ? value.text() : id;
      if (document.nodes().keeps(key)) {
        values.putIfAbsent(key, value.text());
      }
    }
    if (id == null) {
      throw lacks("id");
    }
    int node = document.nodes().declareOnce(id, line);
    values.forEach((key, value) -> document.nodes().set(node, key, value));
  }

  private void readEdge(long line) throws IOException {
    int source = NO_NODE;
    int target = NO_NODE;
    Direction kind = Direction.UNSAID;
    values.clear();
    for (open(); !close(); ) {
      String key = key();
      Token value = value(3);
      switch (key) {
        case "source" ->
            source = source == NO_NODE ? value.mentionIn(document.nodes(), line) : source;
        case "target" ->
            target = target == NO_NODE ? value.mentionIn(document.nodes(), line) : target;
        case "directed" -> kind = direction(value.text());
        case "graphics", "LabelGraphics" -> {} // These only say how it is drawn.
        default -> {
          if (document.noteEdgeAttribute(key)) {
            values.put(key, value.text());
          }
        }
      }
    }
    if (source == NO_NODE || target == NO_NODE) {
      throw lacks(source == NO_NODE ? "source" : "target");
    }
    document.edge(source, target, kind, values, line);
  }

  private BadInputException lacks(String key) {
    return in.mistake("the node or edge that ends here has no " + key + "; add it");
  }

  private void open() throws IOException {
    in.skipBlanks();
    if (in.take() != '[') {
      throw in.mistake("expected '[' after graph, node or edge; add it");
    }
  }

  private boolean close() throws IOException {
    in.skipBlanks();
    return in.take(']');
  }

  private String key() throws IOException {
    String key = word().key();
    if (!Character.isLetter(key.charAt(0)) && key.charAt(0) != '_') {
      throw in.mistake(
          "expected a key, but found %s; give each key one value"
              .formatted(BadInputException.quote(key)));
    }
    return key;
  }

  /** A number or a text; a list is passed over, and gives an empty text. */
  private Token value(int depth) throws IOException {
    return switch (in.skipBlanks()) {
      case '[' -> skipList(depth);
      case '"' -> quoted();
      default -> word();
    };
  }

  private Token skipList(int depth) throws IOException {
    if (depth > Nesting.DEEPEST) {
      throw in.mistake(Nesting.TOO_DEEP);
    }
    for (open(); !close(); ) {
      key();
      value(depth + 1);
    }
    token.clear();
    return token;
  }

  private Token quoted() throws IOException {
    in.take();
    token.clear();
    boolean hasEntity = false;
    for (int c = in.take(); c != '"'; c = in.take()) {
      hasEntity |= c == '&';
      token.add(c);
    }
    if (hasEntity) {
      String text =
          ENTITY.matcher(token.text()).replaceAll(found -> Matcher.quoteReplacement(decode(found)));
      token.clear();
      for (byte b : text.getBytes(UTF_8)) {
        token.add(b);
      }
    }
    return token;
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

  private Token word() throws IOException {
    token.clear();
    in.takeWord(WORD_BYTES, token);
    if (token.length() == 0) {
      throw in.mistake("'" + (char) in.take() + "' is out of place; give each key one value");
    }
    return token;
  }
}
