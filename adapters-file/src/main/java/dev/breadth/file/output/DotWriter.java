package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a subgraph in the language of Graphviz. */
final class DotWriter {
  /**
   * Graphviz would make a link of such an attribute's value, join the edges that share it, or turn
   * an edge round.
   */
  private static final Pattern ACTIVE =
      Pattern.compile("(?:edge|label|head|tail)?(?:URL|href)|key|dir");

  /**
   * DOT has no escape for a backslash, so one cannot stand before a quote, a line break or the end.
   */
  private static final Pattern LAST_BACKSLASH = Pattern.compile("\\\\(?=[\"\n\r]|\\z)");

  private final TextBuffer out;

  private DotWriter(OutputStream stream) {
    this.out = new TextBuffer(stream);
  }

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, (graph, stream) -> new DotWriter(stream).write(graph));
  }

  private void write(AttributedGraph graph) {
    String arrow = graph.isDirected() ? " -> " : " -- ";
    out.write(graph.isDirected() ? "digraph {\n" : "graph {\n");
    writeStatements(graph.vertices(), cells -> out.write(label(cells[0])));
    writeStatements(
        graph.edges(),
        cells -> {
          out.addAscii(arrow);
          out.write(quoted(cells[1]));
        });
    out.write("}\n");
    out.flush();
  }

  /** {@code middle} writes what stands between an item's first name and its attributes. */
  private void writeStatements(AttributedGraph.Items items, Consumer<String[]> middle) {
    List<AttributedGraph.Attribute> attributes = items.attributes();
    List<String> keys = attributes.stream().map(one -> key(one.name()) + "=").toList();
    items.forEach(cells -> {
      out.addAscii("  ");
      out.write(quoted(cells[0]));
      middle.accept(cells);
      boolean isFirst = true;
      for (int at = 0; at < keys.size(); at++) {
        if (attributes.get(at).isIn(cells)) {
          out.addAscii(isFirst ? " [" : ", ");
          out.write(keys.get(at));
          out.write(value(attributes.get(at), cells));
          isFirst = false;
        }
      }
      out.addAscii(isFirst ? ";\n" : "];\n");
    });
  }

  /**
   * Graphviz draws a vertex with its name, in which it would expand escapes and entities. It takes
   * a name that begins with % for none.
   */
  private static String label(String name) {
    String literal = name.replace("&", "&amp;").replace("\\", "&#92;&#92;");
    return literal.equals(name) && !name.startsWith("%") ? "" : " [label=" + quoted(literal) + "]";
  }

  private static String value(AttributedGraph.Attribute attribute, String[] cells) {
    String value = cells[attribute.cell()];
    boolean isNumeral =
        attribute.type() != AttributedGraph.ValueType.STRING
            && value.indexOf('e') < 0
            && value.indexOf('E') < 0;
    return isNumeral ? value : quoted(value);
  }

  private static String key(String column) {
    String name = ACTIVE.matcher(column).matches() ? column + "_text" : column;
    // Some readers keep the quotes around a name, so a plain one gets none.
    return name.matches("(?i)(?!(?:node|edge|(?:di|sub)?graph|strict)$)[a-z_]\\w*")
        ? name
        : quoted(name);
  }

  private static String quoted(String text) {
    String visible =
        SafeText.spelledOut(text, c -> c != '\n' && c != '\t' && SafeText.isControl(c));
    String closed =
        visible.indexOf('\\') < 0
            ? visible
            : LAST_BACKSLASH
                .matcher(visible)
                .replaceAll(Matcher.quoteReplacement(SafeText.escape('\\')));
    return '"' + closed.replace("\"", "\\\"") + '"';
  }
}
