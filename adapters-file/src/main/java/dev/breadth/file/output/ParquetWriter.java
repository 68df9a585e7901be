package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Column;
import dev.breadth.engine.ResultSink;
import io.airlift.compress.v3.snappy.SnappyJavaCompressor;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;

/**
 * Writes a table as Parquet, packed with Snappy. Whole numbers are 64-bit integers, decimals are
 * doubles, and an empty cell is null. Only one row group is held, with one page for each column.
 */
final class ParquetWriter implements TableWriter {
  private static final byte[] MARK = "PAR1".getBytes(UTF_8);
  private static final int ROWS_A_GROUP = 1 << 17;
  private static final int BYTES_A_GROUP = 1 << 26;
  private static final int DIGITS_OF_A_DOUBLE = 15;
  private static final int FIRST_BYTES = 1 << 10;

  private final CountingOutputStream out;
  private final List<Page> pages = new ArrayList<>();
  private final List<RowGroup> groups = new ArrayList<>();
  private final Consumer<String> messages;
  private int rows;
  private boolean hasRounded;

  /** A column's values in the row group so far, and its cell in the next row. */
  private static final class Page {
    final SchemaElement field;
    final ValuesWriter levels =
        new RunLengthBitPackingHybridValuesWriter(
            1, FIRST_BYTES, BYTES_A_GROUP, HeapByteBufferAllocator.getInstance());
    final ValuesWriter values =
        new PlainValuesWriter(FIRST_BYTES, BYTES_A_GROUP, HeapByteBufferAllocator.getInstance());
    String text = "";
    long bits;
    boolean isNull = true;

    Page(Column column) {
      field = new SchemaElement(column.name()).setRepetition_type(FieldRepetitionType.OPTIONAL);
      switch (column.type()) {
        case WHOLE -> field.setType(Type.INT64);
        case DECIMAL -> field.setType(Type.DOUBLE);
        case STATE, TEXT ->
            field
                .setType(Type.BYTE_ARRAY)
                .setConverted_type(ConvertedType.UTF8)
                .setLogicalType(LogicalType.STRING(new StringType()));
      }
    }

    void add() {
      levels.writeInteger(isNull ? 0 : 1);
      if (!isNull && field.getType() == Type.BYTE_ARRAY) {
        values.writeBytes(Binary.fromConstantByteArray(text.getBytes(UTF_8)));
      } else if (!isNull) {
        values.writeLong(bits);
      }
    }
  }

  private ParquetWriter(OutputStream stream, Consumer<String> messages) {
    this.messages = messages;
    this.out = new CountingOutputStream(new BufferedOutputStream(stream));
  }

  static ResultSink open(OutputFormat.Target target) {
    return new TableLayout(
        new ParquetWriter(target.stream(), target.messages()), target.messages());
  }

  @Override
  public void begin(List<Column> columns) {
    columns.forEach(column -> pages.add(new Page(column)));
    OutputException.wrap(() -> out.write(MARK));
  }

  @Override
  public void set(int column, String text) {
    Page page = pages.get(column);
    page.text = text;
    page.isNull = text.isEmpty();
    if (!page.isNull && page.field.getType() != Type.BYTE_ARRAY) {
      set(column, new BigDecimal(text));
    }
  }

  @Override
  public void set(int column, long number) {
    Page page = pages.get(column);
    if (page.field.getType() == Type.INT64) {
      page.bits = number;
      page.isNull = false;
    } else {
      set(column, BigDecimal.valueOf(number));
    }
  }

  @Override
  public void set(int column, BigDecimal number) {
    Page page = pages.get(column);
    page.isNull = false;
    switch (requireNonNull(page.field.getType())) {
      case INT64 -> page.bits = number.longValueExact();
      case DOUBLE -> page.bits = Double.doubleToRawLongBits(toDouble(number));
      default -> page.text = number.toPlainString();
    }
  }

  private double toDouble(BigDecimal number) {
    double value = number.doubleValue();
    if (!hasRounded
        && number.precision() > DIGITS_OF_A_DOUBLE
        && BigDecimal.valueOf(value).compareTo(number) != 0) {
      hasRounded = true;
      messages.accept(
          "Parquet holds decimals to about "
              + DIGITS_OF_A_DOUBLE
              + " digits, so some are rounded; CSV and JSON have all digits");
    }
    return value;
  }

  @Override
  public void writeRow(int cells) {
    long bytes = 0;
    for (int column = 0; column < pages.size(); column++) {
      Page page = pages.get(column);
      page.isNull |= column >= cells;
      page.add();
      bytes += page.values.getBufferedSize();
    }
    if (++rows == ROWS_A_GROUP || bytes > BYTES_A_GROUP) {
      writeGroup();
    }
  }

  private void writeGroup() {
    List<ColumnChunk> chunks = new ArrayList<>();
    for (Page page : pages) {
      OutputException.wrap(() -> chunks.add(writePage(page)));
    }
    groups.add(
        new RowGroup(
            chunks,
            chunks.stream()
                .mapToLong(
                    chunk -> requireNonNull(chunk.getMeta_data()).getTotal_uncompressed_size())
                .sum(),
            rows));
    rows = 0;
  }

  private ColumnChunk writePage(Page page) throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    BytesInput.concat(page.levels.getBytes(), page.values.getBytes()).writeAllTo(body);
    page.levels.reset();
    page.values.reset();
    SnappyJavaCompressor snappy = new SnappyJavaCompressor();
    byte[] packed = new byte[snappy.maxCompressedLength(body.size())];
    int length = snappy.compress(body.toByteArray(), 0, body.size(), packed, 0, packed.length);
    CRC32 sum = new CRC32();
    sum.update(packed, 0, length);
    long begin = out.getByteCount();
    Util.writePageHeader(
        new PageHeader(PageType.DATA_PAGE, body.size(), length)
            .setCrc((int) sum.getValue())
            .setData_page_header(
                new DataPageHeader(rows, Encoding.PLAIN, Encoding.RLE, Encoding.RLE)),
        out);
    long header = out.getByteCount() - begin;
    out.write(packed, 0, length);
    return new ColumnChunk(0)
        .setMeta_data(
            new ColumnMetaData(
                page.field.getType(),
                List.of(Encoding.PLAIN, Encoding.RLE),
                List.of(page.field.getName()),
                CompressionCodec.SNAPPY,
                rows,
                header + body.size(),
                header + length,
                begin));
  }

  /** A Parquet file is of no use before its end. */
  @Override
  public void flush() {}

  @Override
  public void finish() {
    if (rows > 0) {
      writeGroup();
    }
    List<SchemaElement> schema =
        new ArrayList<>(List.of(new SchemaElement("schema").setNum_children(pages.size())));
    pages.forEach(page -> schema.add(page.field));
    try {
      long begin = out.getByteCount();
      Util.writeFileMetaData(
          new FileMetaData(
                  1, schema, groups.stream().mapToLong(RowGroup::getNum_rows).sum(), groups)
              .setCreated_by("Breadth"),
          out);
      BytesUtils.writeIntLittleEndian(out, Math.toIntExact(out.getByteCount() - begin));
      out.write(MARK);
      out.flush();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }
}
