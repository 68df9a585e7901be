package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.file.input.FileAccess;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/** The standard streams, whether each may show color, and the working folder. */
public record Terminal(
    InputStream in,
    OutputStream out,
    PrintStream err,
    Path folder,
    boolean outHasColor,
    boolean errHasColor) {
  /** Streams that are no terminals. */
  public Terminal(InputStream in, OutputStream out, PrintStream err, Path folder) {
    this(in, out, err, folder, /* outHasColor= */ false, /* errHasColor= */ false);
  }

  /** Tells the user something, on one line of standard error. */
  public void tell(String message) {
    err.println("breadth: " + SafeText.visible(message));
  }

  /** Writes text that is the answer itself, such as help. */
  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  public FileAccess files() {
    return new FileAccess(folder, in, this::tell);
  }
}
