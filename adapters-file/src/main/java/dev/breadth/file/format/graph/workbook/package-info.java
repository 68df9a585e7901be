/** Tables of edges in Excel workbooks. */
@NullMarked
package dev.breadth.file.format.graph.workbook;

import org.jspecify.annotations.NullMarked;
