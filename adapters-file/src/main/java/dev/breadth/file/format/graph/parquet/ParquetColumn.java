package dev.breadth.file.format.graph.parquet;

import static java.util.Objects.requireNonNull;

import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;

/**
 * A column of a Parquet file.
 *
 * @param leaf the index of its chunk in each row group
 * @param level the definition level of a value that is not null
 */
record ParquetColumn(String name, int leaf, int level, SchemaElement field) {
  Type type() {
    return requireNonNull(field.getType());
  }

  /** What the library's decoders need to know. */
  ColumnDescriptor descriptor() {
    PrimitiveType.PrimitiveTypeName type =
        PrimitiveType.PrimitiveTypeName.valueOf(
            type() == Type.BYTE_ARRAY ? "BINARY" : type().name());
    return new ColumnDescriptor(
        new String[] {name},
        new PrimitiveType(PrimitiveType.Repetition.OPTIONAL, type, field.getType_length(), name),
        0,
        level);
  }
}
