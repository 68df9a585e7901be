package dev.breadth.file.output;

import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Writes XML with an element on each line. Names are ASCII constants, and every value is escaped.
 * An XML library checks and tracks each element, which takes longer than all the rest of an export.
 */
final class XmlLines {
  private final TextBuffer out;
  private final Deque<String> open = new ArrayDeque<>();
  private boolean isInStartTag;

  XmlLines(OutputStream stream) {
    this.out = new TextBuffer(stream);
    out.addAscii("<?xml version='1.0' encoding='UTF-8'?>");
  }

  XmlLines start(String element) {
    endStartTag();
    beginLine();
    out.write('<');
    out.addAscii(element);
    open.push(element);
    isInStartTag = true;
    return this;
  }

  /** Adds an attribute to the element that has just been started. */
  XmlLines attribute(String name, String value) {
    out.write(' ');
    out.addAscii(name);
    out.addAscii("=\"");
    addValue(value);
    out.write('"');
    return this;
  }

  XmlLines end() {
    String element = open.pop();
    if (isInStartTag) {
      isInStartTag = false;
      out.addAscii("/>");
    } else {
      beginLine();
      addEndTag(element);
    }
    return this;
  }

  /** Ends the element that has just been started, with this text in it. */
  void endWith(String text) {
    endStartTag();
    addValue(text);
    addEndTag(open.pop());
  }

  /** Ends the elements that are still open. */
  void finish() {
    while (!open.isEmpty()) {
      end();
    }
    out.write('\n');
    out.flush();
  }

  private void endStartTag() {
    if (isInStartTag) {
      isInStartTag = false;
      out.write('>');
    }
  }

  private void beginLine() {
    out.write('\n');
    for (int depth = open.size(); depth > 0; depth--) {
      out.write(' ');
    }
  }

  private void addEndTag(String element) {
    out.addAscii("</");
    out.addAscii(element);
    out.write('>');
  }

  private void addValue(String value) {
    if (isPlain(value)) {
      out.addAscii(value);
    } else {
      out.write(escaped(value));
    }
  }

  private static boolean isPlain(String value) {
    for (int at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      if (c < ' ' || c > '~' || c == '&' || c == '<' || c == '>' || c == '"') {
        return false;
      }
    }
    return true;
  }

  /**
   * A character that XML cannot hold is spelled out. A parser would turn a bare tab or line break
   * in an attribute into a space.
   */
  private static String escaped(String value) {
    return SafeText.spelledOut(
            value, c -> (SafeText.isControl(c) && "\t\n\r".indexOf(c) < 0) || c >= 0xFFFE)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("\t", "&#x9;")
        .replace("\n", "&#xa;")
        .replace("\r", "&#xd;");
  }
}
