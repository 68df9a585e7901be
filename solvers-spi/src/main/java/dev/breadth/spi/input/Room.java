package dev.breadth.spi.input;

import dev.breadth.domain.grid.Grid;

/**
 * One grid of a file that holds many.
 *
 * @param line of its {@code WIDTH HEIGHT} header
 */
public record Room(String file, long line, Grid grid) {}
