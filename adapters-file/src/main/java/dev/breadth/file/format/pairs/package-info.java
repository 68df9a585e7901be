/** Files that ask for many routes. */
@NullMarked
package dev.breadth.file.format.pairs;

import org.jspecify.annotations.NullMarked;
