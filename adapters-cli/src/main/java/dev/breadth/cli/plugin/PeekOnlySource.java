package dev.breadth.cli.plugin;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A source as a jar's format sees it while matching. It refuses to be read, since the other formats
 * still need it.
 */
final class PeekOnlySource implements Source {
  private final Source source;
  private @Nullable IOException sourceFailure;

  PeekOnlySource(Source source) {
    this.source = source;
  }

  /** An input that cannot be read is no fault of the format that happened to look first. */
  void rethrowSourceFailure() throws IOException {
    if (sourceFailure != null) {
      throw sourceFailure;
    }
  }

  @Override
  public String head() throws IOException {
    try {
      return source.head();
    } catch (IOException unreadable) {
      sourceFailure = unreadable;
      throw unreadable;
    }
  }

  @Override
  public String firstLine() throws IOException {
    try {
      return source.firstLine();
    } catch (IOException unreadable) {
      sourceFailure = unreadable;
      throw unreadable;
    }
  }

  @Override
  public InputStream bytes() {
    throw onlyPeek();
  }

  @Override
  public Reader text() {
    throw onlyPeek();
  }

  @Override
  public Lines lines() {
    throw onlyPeek();
  }

  private static FaultException onlyPeek() {
    return new FaultException("match() may only peek, with head() or firstLine()");
  }

  @Override
  public String name() {
    return source.name();
  }

  @Override
  public String extension() {
    return source.extension();
  }

  @Override
  public Optional<Path> plainFile() {
    return source.plainFile();
  }

  @Override
  public boolean hasSibling(String fileName) {
    return source.hasSibling(fileName);
  }

  @Override
  public Source sibling(String fileName) throws IOException {
    return source.sibling(fileName);
  }

  @Override
  public void note(String message) {
    source.note(message);
  }

  @Override
  public Optional<Charset> encoding() {
    return source.encoding();
  }
}
