package dev.breadth.spark.input;

import dev.breadth.file.input.Portion;
import dev.breadth.file.input.SeekableSource;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * Rows of a slice, which the readers take for a file.
 *
 * @param bytes the rows as UTF-8, if the file is text
 */
record SlicePortion(Source file, InputStream bytes, HadoopFiles files, Slice slice, boolean isWhole)
    implements Portion {
  private static final byte[] PARQUET_BANNER = {'P', 'A', 'R', '1'};

  @Override
  public SeekableByteChannel channel() throws IOException {
    FSDataInputStream stored = files.open(slice);
    if (Arrays.equals(stored.readNBytes(PARQUET_BANNER.length), PARQUET_BANNER)) {
      return new HadoopChannel(stored, slice.fileSize).position(0);
    }
    stored.close();
    return SeekableSource.open(file); // It is packed, and is unpacked into memory.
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
