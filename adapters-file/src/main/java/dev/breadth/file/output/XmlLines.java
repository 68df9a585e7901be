package dev.breadth.file.output;

import java.io.OutputStream;

/**
 * Writes lines of XML, and escapes the values in them. An XML library checks and tracks each
 * element, which takes longer than all the rest of an export.
 */
final class XmlLines {
  private final TextBuffer out;

  XmlLines(OutputStream stream) {
    this.out = new TextBuffer(stream);
    line("<?xml version='1.0' encoding='UTF-8'?>");
  }

  /** The pieces are markup in ASCII and values, in turn. */
  XmlLines add(String... pieces) {
    for (int at = 0; at < pieces.length; at++) {
      if (at % 2 == 0 || isPlain(pieces[at])) {
        out.addAscii(pieces[at]);
      } else {
        out.write(escaped(pieces[at]));
      }
    }
    return this;
  }

  /** Adds such pieces, and ends the line. */
  XmlLines line(String... pieces) {
    add(pieces).out.write('\n');
    return this;
  }

  void finish() {
    out.flush();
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
