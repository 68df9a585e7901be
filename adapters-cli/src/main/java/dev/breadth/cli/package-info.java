/** The commands that users type. */
@NullMarked
package dev.breadth.cli;

import org.jspecify.annotations.NullMarked;
