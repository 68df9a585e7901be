package dev.breadth.file.input;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** The ways in which a file may be packed, which its name tells. */
enum Packing {
  GZIP("gz"),
  BZIP2("bz2"),
  XZ("xz"),
  ZSTD("zst"),
  ZIP("zip");

  private static final int BUFFER_BYTES = 1 << 16;

  /** A few bytes can ask for any window. This allows the greatest that zstd --long makes. */
  private static final int MOST_WINDOW_BITS = 31;

  final String extension;

  Packing(String extension) {
    this.extension = extension;
  }

  static Optional<Packing> of(String extension) {
    for (Packing packing : values()) {
      if (packing.extension.equals(extension)) {
        return Optional.of(packing);
      }
    }
    return Optional.empty();
  }

  /** Opens unpacked data. */
  @FunctionalInterface
  interface Opener {
    InputStream open() throws IOException;
  }

  /** Unpacks all members of a stream, as parallel packers and {@code cat} make several. */
  InputStream unpack(InputStream packed) throws IOException {
    return reportingDamage(
        () -> Decoders.open(this, new BufferedInputStream(packed, BUFFER_BYTES)));
  }

  /** The opened stream, whose failures say in the user's terms what is wrong. */
  InputStream reportingDamage(Opener opener) throws IOException {
    try {
      return new FilterInputStream(opener.open()) {
        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
          try {
            return super.read(buffer, offset, length);
          } catch (IOException thrown) {
            throw damaged(thrown);
          }
        }
      };
    } catch (IOException thrown) {
      throw damaged(thrown);
    }
  }

  IOException damaged(IOException thrown) {
    return thrown instanceof EOFException
        ? thrown
        : new IOException(
            "the %s data is damaged (%s); download or copy it again"
                .formatted(name().toLowerCase(Locale.ROOT), thrown.getMessage()),
            thrown);
  }

  /** A class of its own, so that the libraries are loaded only for a packed file. */
  private static final class Decoders {
    /** Tapes and some uploads pad a file with zeros, which gzip itself ignores. */
    private static void skipZeros(BufferedInputStream in) throws IOException {
      do {
        in.mark(1);
      } while (in.read() == 0);
      in.reset();
    }

    static InputStream open(Packing packing, BufferedInputStream in) throws IOException {
      return switch (packing) {
        // The JDK's reader stops in silence at a later member whose header is cut off.
        case GZIP ->
            GzipCompressorInputStream.builder()
                .setInputStream(in)
                .setDecompressConcatenated(true)
                .setOnMemberEnd(_ -> skipZeros(in))
                .get();
        case BZIP2 -> new BZip2CompressorInputStream(in, /* decompressConcatenated= */ true);
        case XZ -> new XZInputStream(in);
        case ZSTD -> new ZstdInputStreamNoFinalizer(in).setLongMax(MOST_WINDOW_BITS);
        case ZIP -> throw new IllegalArgumentException("an archive is no stream");
      };
    }
  }
}
