/**
 * What a jar implements to add a contest problem to {@code judge}, {@code stress} and {@code
 * generate}, and the pieces that problems on grids, graphs and numbers share.
 */
@NullMarked
package dev.breadth.spi.judge;

import org.jspecify.annotations.NullMarked;
