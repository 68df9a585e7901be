package dev.breadth.file.input;

import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.Map;

/** A format of tables, which may come in several files. */
public interface PartFormat<M> extends InputFormat<M> {
  /** Begins one model of the files that go by this name together. */
  Assembly<M> assemble(String name, Options options);

  /** A model that is being read from file after file. */
  interface Assembly<M> {
    /**
     * Reads a file, which may be in another format of the same model.
     *
     * @param constants the columns that the file's folders stand for, with their values
     */
    void add(PartFormat<?> format, Source part, Map<String, String> constants) throws IOException;

    M finish();
  }
}
