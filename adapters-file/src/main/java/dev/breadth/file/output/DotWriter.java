package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  private DotWriter() {}

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, DotWriter::write);
  }

  private static void write(AttributedGraph graph, OutputStream stream) {
    TextBuffer out = new TextBuffer(stream);
    Map<String, String> keys = new HashMap<>();
    String arrow = graph.isDirected() ? " -> " : " -- ";
    out.write(graph.isDirected() ? "digraph {\n" : "graph {\n");
    graph
        .vertices()
        .forEach(
            cells -> {
              out.write("  " + quoted(cells.get(0)) + label(cells.get(0)));
              endStatement(graph.vertices(), cells, keys, out);
            });
    graph
        .edges()
        .forEach(
            cells -> {
              out.write("  " + quoted(cells.get(0)) + arrow + quoted(cells.get(1)));
              endStatement(graph.edges(), cells, keys, out);
            });
    out.write("}\n");
    out.flush();
  }

  /**
   * Graphviz draws a vertex with its name, in which it would expand escapes and entities. It takes
   * a name that begins with % for none.
   */
  private static String label(String name) {
    String literal = name.replace("&", "&amp;").replace("\\", "&#92;&#92;");
    return literal.equals(name) && !name.startsWith("%") ? "" : " [label=" + quoted(literal) + "]";
  }

  /** {@code keys} has the names of the attributes so far, as they are written. */
  private static void endStatement(
      AttributedGraph.Items items, List<String> cells, Map<String, String> keys, TextBuffer out) {
    List<AttributedGraph.Attribute> filled = items.filledIn(cells);
    String before = " [";
    for (AttributedGraph.Attribute attribute : filled) {
      String value = cells.get(attribute.cell());
      boolean isNumeral =
          attribute.type() != AttributedGraph.ValueType.STRING
              && value.indexOf('e') < 0
              && value.indexOf('E') < 0;
      out.write(before);
      out.write(keys.computeIfAbsent(attribute.name(), DotWriter::key));
      out.write('=');
      out.write(isNumeral ? value : quoted(value));
      before = ", ";
    }
    out.write(filled.isEmpty() ? ";\n" : "];\n");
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
