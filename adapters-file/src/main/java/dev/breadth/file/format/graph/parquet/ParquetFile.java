package dev.breadth.file.format.graph.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/**
 * An open Parquet file, with the columns and row groups that its footer lists. Threads may share
 * it.
 *
 * <p>Apache's library reads the footer, the headers of pages and their values. Its reader of whole
 * files needs Hadoop, so the steps between are here.
 */
final class ParquetFile {
  static final String MARK = "PAR1";
  private static final String MARK_OF_ENCRYPTION = "PARE";
  private static final int TAIL_BYTES = 8;
  private static final int DEEPEST = 200;

  private final SeekableByteChannel channel;
  private final List<RowGroup> groups;
  private final List<ParquetColumn> columns = new ArrayList<>();
  private final Set<String> lists = new LinkedHashSet<>();
  private int leaves;

  ParquetFile(SeekableByteChannel channel) throws IOException {
    this.channel = channel;
    try {
      FileMetaData footer = readFooter();
      this.groups = requireNonNull(footer.getRow_groups());
      if (groups.stream().anyMatch(group -> group.getNum_rows() < 0)
          || groups.stream().mapToLong(RowGroup::getNum_rows).sum() != footer.getNum_rows()) {
        throw damaged("its counts of rows disagree");
      }
      Iterator<SchemaElement> schema = requireNonNull(footer.getSchema()).iterator();
      addChildren(schema.next(), schema, List.of(), 0, /* isInList= */ false);
    } catch (RuntimeException thrown) {
      throw damaged(thrown);
    }
  }

  private FileMetaData readFooter() throws IOException {
    long size = channel.size();
    ByteBuffer tail = ByteBuffer.allocate(TAIL_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    read(Math.max(0, size - TAIL_BYTES), tail.array(), (int) Math.min(size, TAIL_BYTES));
    String mark = new String(tail.array(), Integer.BYTES, MARK.length(), ISO_8859_1);
    if (mark.equals(MARK_OF_ENCRYPTION)) {
      throw new IOException("this Parquet file is encrypted; save it without encryption");
    }
    int length = tail.getInt(0);
    if (!mark.equals(MARK) || length < 0 || length > size - TAIL_BYTES) {
      throw new IOException(
          "it does not end as a Parquet file does; if it is cut off, download or copy it again");
    }
    byte[] footer = new byte[length];
    read(size - TAIL_BYTES - length, footer, length);
    try {
      return Util.readFileMetaData(new ByteArrayInputStream(footer), length + Byte.MAX_VALUE);
    } catch (IOException thrown) {
      throw damaged(thrown);
    }
  }

  /** The schema is a tree in preorder. A field of a struct is a column, named with a dot. */
  private void addChildren(
      SchemaElement parent,
      Iterator<SchemaElement> schema,
      List<String> above,
      int optionals,
      boolean isInList)
      throws IOException {
    if (above.size() > DEEPEST) {
      throw new IOException(
          "its columns are nested past the limit of " + DEEPEST + " levels; flatten them");
    }
    for (int child = 0; child < parent.getNum_children(); child++) {
      SchemaElement field = schema.next();
      List<String> path = Stream.concat(above.stream(), Stream.of(field.getName())).toList();
      int level = optionals + (field.getRepetition_type() == FieldRepetitionType.OPTIONAL ? 1 : 0);
      boolean repeats = isInList || field.getRepetition_type() == FieldRepetitionType.REPEATED;
      if (field.getNum_children() > 0 || !field.isSetType()) {
        addChildren(field, schema, path, level, repeats);
      } else if (repeats) {
        lists.add(path.getFirst());
        leaves++;
      } else {
        columns.add(new ParquetColumn(String.join(".", path), leaves++, level, field));
      }
    }
  }

  /** The columns that hold at most one value in a row. */
  List<ParquetColumn> columns() {
    return columns;
  }

  /** The names of the others. */
  Set<String> lists() {
    return lists;
  }

  List<RowGroup> groups() {
    return groups;
  }

  long size() throws IOException {
    return channel.size();
  }

  synchronized void read(long position, byte[] bytes, int length) throws IOException {
    IOUtils.readFully(channel.position(position), ByteBuffer.wrap(bytes, 0, length));
  }

  static IOException damaged(String sign) {
    return new IOException("the Parquet data is damaged (" + sign + "); download or copy it again");
  }

  /** The libraries throw exceptions of many types for bytes that make no sense. */
  static IOException damaged(Exception thrown) {
    return new IOException("the Parquet data is damaged; download or copy it again", thrown);
  }
}
