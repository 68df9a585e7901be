/** Fuzz targets for Jazzer. */
@NullMarked
package dev.breadth.fuzz;

import org.jspecify.annotations.NullMarked;
