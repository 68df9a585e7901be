package dev.breadth.file.format.graph.parquet;

import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.Zstd;
import dev.breadth.domain.budget.Memory;
import io.airlift.compress.v3.lz4.Lz4HadoopStreams;
import io.airlift.compress.v3.lz4.Lz4JavaDecompressor;
import io.airlift.compress.v3.snappy.SnappyJavaDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.brotli.dec.BrotliInputStream;

/**
 * Reads, checks and unpacks the pages that one column has in one row group. Each page replaces the
 * one before.
 */
final class ChunkPages {
  /** The size of the blocks that Hadoop writes by default. */
  private static final int LZ4_BLOCK_BYTES = 1 << 18;

  private final CompressionCodec codec;
  private final Buffers buffers;
  private final byte[] chunk;
  private final int end;
  private int position;

  /**
   * The arrays of one column on one thread. They serve group after group, which spares the
   * collector.
   */
  static final class Buffers {
    private byte[] chunk = {};
    private byte[] unpacked = {};
  }

  /** {@code body} has the levels, if any, and then the values. */
  record Page(PageHeader header, ByteBuffer body) {}

  ChunkPages(ParquetFile file, ColumnMetaData place, Buffers buffers) throws IOException {
    // Some writers give the offset 0 where there is no dictionary, or no data.
    long dictionary = place.getDictionary_page_offset();
    long data = place.getData_page_offset();
    long begin = dictionary > 0 && (dictionary < data || data == 0) ? dictionary : data;
    long length = place.getTotal_compressed_size();
    if (begin < 0 || length < 0 || length > file.size() - begin) {
      throw ParquetFile.damaged("a column lies outside the file");
    }
    if (length > Memory.MAX_ARRAY_LENGTH) {
      throw new IOException(
          "a column of one row group is larger than the limit of 2 GB; write smaller row groups");
    }
    this.codec = requireNonNull(place.getCodec());
    if (codec == CompressionCodec.LZO) {
      throw new IOException(
          "it is packed with LZO, which is not read; write it with Snappy or zstd");
    }
    this.buffers = buffers;
    this.end = (int) length;
    this.chunk = buffers.chunk.length < end ? new byte[end] : buffers.chunk;
    buffers.chunk = chunk;
    file.read(begin, chunk, end);
  }

  Page next() throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(chunk, position, end - position);
    PageHeader header = Util.readPageHeader(in);
    int begin = end - in.available();
    int length = header.getCompressed_page_size();
    position = begin + length;
    Objects.checkFromToIndex(begin, position, end);
    if (header.isSetCrc()) {
      CRC32 sum = new CRC32();
      sum.update(chunk, begin, length);
      if ((int) sum.getValue() != header.getCrc()) {
        throw new IOException("a checksum is wrong");
      }
    }
    DataPageHeaderV2 second = header.getData_page_header_v2();
    int levels =
        second == null
            ? 0
            : second.getRepetition_levels_byte_length() + second.getDefinition_levels_byte_length();
    ByteBuffer body =
        codec == CompressionCodec.UNCOMPRESSED
                || levels == length
                || (second != null && !second.isIs_compressed())
            ? ByteBuffer.wrap(chunk, begin, length)
            : unpack(begin, levels, header.getUncompressed_page_size());
    return new Page(header, body.slice().order(ByteOrder.LITTLE_ENDIAN));
  }

  /** Pages of the second version keep their {@code levels} unpacked. */
  private ByteBuffer unpack(int begin, int levels, int size) throws IOException {
    if (buffers.unpacked.length < size) {
      buffers.unpacked = new byte[size];
    }
    byte[] unpacked = buffers.unpacked;
    System.arraycopy(chunk, begin, unpacked, 0, levels);
    int from = begin + levels;
    int length = position - from;
    InputStream packed = new ByteArrayInputStream(chunk, from, length);
    long written =
        switch (codec) {
          case SNAPPY ->
              new SnappyJavaDecompressor()
                  .decompress(chunk, from, length, unpacked, levels, size - levels);
          case LZ4_RAW ->
              new Lz4JavaDecompressor()
                  .decompress(chunk, from, length, unpacked, levels, size - levels);
          case ZSTD ->
              Zstd.decompressByteArray(unpacked, levels, size - levels, chunk, from, length);
          case GZIP -> readAll(new GZIPInputStream(packed, 1 << 16), levels, size);
          case BROTLI -> readAll(new BrotliInputStream(packed), levels, size);
          case LZ4 ->
              readAll(
                  new Lz4HadoopStreams(/* useNative= */ false, LZ4_BLOCK_BYTES)
                      .createInputStream(packed),
                  levels,
                  size);
          case UNCOMPRESSED, LZO ->
              throw new IllegalStateException("no page is unpacked from " + codec);
        };
    if (written != size - levels) {
      throw new IOException("a page has another size than it states");
    }
    return ByteBuffer.wrap(unpacked, 0, size);
  }

  /** Reading past the end makes a stream check its checksum. */
  private int readAll(InputStream in, int begin, int size) throws IOException {
    try (in) {
      return in.readNBytes(buffers.unpacked, begin, size - begin) + (in.read() < 0 ? 0 : 1);
    }
  }
}
