package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.List;
import java.util.StringJoiner;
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
    String arrow = graph.isDirected() ? " -> " : " -- ";
    out.write(graph.isDirected() ? "digraph {\n" : "graph {\n");
    graph
        .vertices()
        .forEach(
            cells ->
                out.write(
                    "  "
                        + quoted(cells.get(0))
                        + label(cells.get(0))
                        + attributes(graph.vertices(), cells)
                        + ";\n"));
    graph
        .edges()
        .forEach(
            cells ->
                out.write(
                    "  "
                        + quoted(cells.get(0))
                        + arrow
                        + quoted(cells.get(1))
                        + attributes(graph.edges(), cells)
                        + ";\n"));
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

  private static String attributes(AttributedGraph.Items items, List<String> cells) {
    StringJoiner list = new StringJoiner(", ", " [", "]").setEmptyValue("");
    for (AttributedGraph.Attribute attribute : items.filledIn(cells)) {
      String name =
          ACTIVE.matcher(attribute.name()).matches()
              ? attribute.name() + "_text"
              : attribute.name();
      // Some readers keep the quotes around a name, so a plain one gets none.
      boolean isPlain = name.matches("(?i)(?!(?:node|edge|(?:di|sub)?graph|strict)$)[a-z_]\\w*");
      String value = cells.get(attribute.cell());
      list.add(
          (isPlain ? name : quoted(name))
              + "="
              + (attribute.type() == AttributedGraph.ValueType.STRING || value.matches(".*[eE].*")
                  ? quoted(value)
                  : value));
    }
    return list.toString();
  }

  private static String quoted(String text) {
    String visible =
        SafeText.spelledOut(text, c -> c != '\n' && c != '\t' && SafeText.isControl(c));
    return '"'
        + LAST_BACKSLASH
            .matcher(visible)
            .replaceAll(Matcher.quoteReplacement(SafeText.escape('\\')))
            .replace("\"", "\\\"")
        + '"';
  }
}
