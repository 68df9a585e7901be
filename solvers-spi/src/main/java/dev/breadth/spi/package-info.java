/** What a solver jar implements, and what it is given. */
@NullMarked
package dev.breadth.spi;

import org.jspecify.annotations.NullMarked;
