package dev.breadth.file.format.graph.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.Objects;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Decodes the values that one column has in one row group, a batch at a time. */
final class ChunkValues {
  static final int BATCH = 1 << 12;

  /**
   * The values of a batch. Numbers and booleans are given as their bits, and any others as bytes.
   */
  final long[] numbers = new long[BATCH];

  final @Nullable Binary[] binaries = new Binary[BATCH];
  final BitSet nulls = new BitSet();

  private final ParquetColumn column;
  private final ColumnDescriptor descriptor;
  private final ChunkPages pages;
  private @Nullable Dictionary dictionary;
  private @Nullable ValuesReader values;

  /** Null if the page has no nulls. */
  private @Nullable RunLengthBitPackingHybridDecoder levels;

  /**
   * The rest of a page of plain 64-bit numbers. Copying them takes a fraction of the time that the
   * library's decoder does.
   */
  private @Nullable LongBuffer plain;

  private int leftInPage;

  ChunkValues(ParquetFile file, RowGroup group, ParquetColumn column, ChunkPages.Buffers buffers)
      throws IOException {
    this.column = column;
    try {
      this.descriptor = column.descriptor();
      this.pages =
          new ChunkPages(
              file,
              requireNonNull(requireNonNull(group.getColumns()).get(column.leaf()).getMeta_data()),
              buffers);
    } catch (RuntimeException thrown) {
      throw ParquetFile.damaged(thrown);
    }
  }

  /**
   * How many values the next batch may have. A batch lies within one page, whose bytes its values
   * share.
   */
  int available() throws IOException {
    try {
      while (leftInPage <= 0) {
        begin(pages.next());
      }
    } catch (IOException | RuntimeException thrown) {
      throw ParquetFile.damaged(thrown);
    }
    return Math.min(BATCH, leftInPage);
  }

  private void begin(ChunkPages.Page page) throws IOException {
    PageHeader header = page.header();
    ByteBuffer body = page.body();
    if (header.isSetDictionary_page_header()) {
      int size = requireNonNull(header.getDictionary_page_header()).getNum_values();
      Objects.checkIndex(size, body.remaining() + 1);
      dictionary =
          Encoding.PLAIN.initDictionary(
              descriptor, new DictionaryPage(BytesInput.from(body), size, Encoding.PLAIN).copy());
    } else if (header.isSetData_page_header()) {
      DataPageHeader first = requireNonNull(header.getData_page_header());
      beginData(
          body,
          column.level() == 0 ? 0 : body.getInt(),
          first.getNum_values(),
          Encoding.valueOf(requireNonNull(first.getEncoding()).name()));
    } else if (header.isSetData_page_header_v2()) {
      DataPageHeaderV2 second = requireNonNull(header.getData_page_header_v2());
      body.position(second.getRepetition_levels_byte_length());
      beginData(
          body,
          second.getDefinition_levels_byte_length(),
          second.getNum_values(),
          Encoding.valueOf(requireNonNull(second.getEncoding()).name()));
    }
  }

  private void beginData(ByteBuffer body, int levelBytes, int count, Encoding encoding)
      throws IOException {
    ByteBuffer ofLevels = body.slice(body.position(), levelBytes);
    levels =
        column.level() == 0 || isOneRun(ofLevels, count)
            ? null
            : new RunLengthBitPackingHybridDecoder(
                BytesUtils.getWidthFromMaxInt(column.level()),
                ByteBufferInputStream.wrap(ofLevels));
    ByteBuffer ofValues = body.position(body.position() + levelBytes).slice();
    ValuesReader reader =
        encoding.usesDictionary()
            ? encoding.getDictionaryBasedValuesReader(
                descriptor, ValuesType.VALUES, requireNonNull(dictionary))
            : encoding.getValuesReader(descriptor, ValuesType.VALUES);
    if (ofValues.hasRemaining()) { // A page of nulls may have no bytes.
      reader.initFromPage(count, ByteBufferInputStream.wrap(ofValues.duplicate()));
    }
    values = reader;
    plain =
        encoding == Encoding.PLAIN && (column.type() == Type.INT64 || column.type() == Type.DOUBLE)
            ? ofValues.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer()
            : null;
    leftInPage = count;
  }

  /** Whether the levels say in one run that no value is null, as they do in most pages. */
  private boolean isOneRun(ByteBuffer levelBytes, int count) throws IOException {
    InputStream in = ByteBufferInputStream.wrap(levelBytes.duplicate());
    return count == 0
        || (BytesUtils.readUnsignedVarInt(in) == 2L * count && in.read() == column.level());
  }

  /** Decodes the next batch, which has at most {@link #available} values. */
  void read(int count) throws IOException {
    try {
      nulls.clear();
      for (int at = 0; levels != null && at < count; at++) {
        nulls.set(at, levels.readInt() != column.level());
      }
      for (int begin = nulls.nextClearBit(0); begin < count; ) {
        int end = nulls.nextSetBit(begin) < 0 ? count : nulls.nextSetBit(begin);
        readValues(requireNonNull(values), begin, end);
        begin = nulls.nextClearBit(end);
      }
      leftInPage -= count;
    } catch (IOException | RuntimeException thrown) {
      throw ParquetFile.damaged(thrown);
    }
  }

  private void readValues(ValuesReader reader, int begin, int end) {
    if (plain != null) {
      plain.get(numbers, begin, end - begin);
      return;
    }
    Type type = column.type();
    for (int at = begin; at < end; at++) {
      switch (type) {
        case BOOLEAN -> numbers[at] = reader.readBoolean() ? 1 : 0;
        case INT32 -> numbers[at] = reader.readInteger();
        case INT64 -> numbers[at] = reader.readLong();
        case FLOAT -> numbers[at] = Float.floatToRawIntBits(reader.readFloat());
        case DOUBLE -> numbers[at] = Double.doubleToRawLongBits(reader.readDouble());
        case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> binaries[at] = reader.readBytes();
      }
    }
  }
}
