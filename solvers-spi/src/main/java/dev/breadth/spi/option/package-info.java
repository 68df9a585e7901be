/** Typed options. One constant serves the command line, batch lines and help. */
@NullMarked
package dev.breadth.spi.option;

import org.jspecify.annotations.NullMarked;
