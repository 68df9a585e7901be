/** Tables of edges in Parquet files. */
@NullMarked
package dev.breadth.file.format.graph.parquet;

import org.jspecify.annotations.NullMarked;
