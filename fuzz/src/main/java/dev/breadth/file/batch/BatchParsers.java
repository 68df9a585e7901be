package dev.breadth.file.batch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** Opens this package's parsers to the fuzzer, as the public way to them leads through files. */
public final class BatchParsers {
  private BatchParsers() {}

  public static List<String> words(String line) {
    return BatchWords.split(line);
  }

  public static void scanPartial(byte[] bytes) throws IOException {
    if (PartialResults.scan(new ByteArrayInputStream(bytes)).bytes() > bytes.length) {
      throw new AssertionError("it keeps more than there is");
    }
  }
}
