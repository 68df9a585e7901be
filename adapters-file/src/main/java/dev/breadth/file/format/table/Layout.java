package dev.breadth.file.format.table;

import java.util.List;

/**
 * Where a table's data begins, and which of its columns hold the ends.
 *
 * @param linesAbove the last line of the header, or 0
 * @param header empty if there is none
 * @param areEndsAssumed whether the first two columns were taken only because nothing names others
 * @param data the first rows below the header
 */
public record Layout(
    long linesAbove,
    List<String> header,
    EndColumns ends,
    boolean areEndsAssumed,
    RowSample data) {}
