/** Runs the program under test as a child process. */
@NullMarked
package dev.breadth.cli.process;

import org.jspecify.annotations.NullMarked;
