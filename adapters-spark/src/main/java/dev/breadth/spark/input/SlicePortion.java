package dev.breadth.spark.input;

import dev.breadth.file.input.Portion;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;

/**
 * Rows of a slice, in the guise of their file.
 *
 * @param bytes the rows as UTF-8, if the file is text
 */
record SlicePortion(
    Source file,
    @Override InputStream bytes,
    HadoopFiles files,
    Slice slice,
    @Override boolean isWhole)
    implements Portion {
  @Override
  public SeekableByteChannel channel() throws IOException {
    return new HadoopChannel(files.open(slice), slice.fileSize);
  }

  @Override
  public boolean holds(double share) {
    double position = share * (double) slice.fileSize;
    return position >= (double) slice.begin && position < (double) slice.end;
  }

  @Override
  public String name() {
    return file.name();
  }

  @Override
  public String extension() {
    return file.extension();
  }

  @Override
  public void note(String message) {
    file.note(message);
  }
}
