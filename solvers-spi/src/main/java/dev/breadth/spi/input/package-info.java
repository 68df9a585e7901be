/** How input reaches a solver: a format reads a source into a model. */
@NullMarked
package dev.breadth.spi.input;

import org.jspecify.annotations.NullMarked;
