/** Runs the program under test as a process, and keeps test inputs in files. */
@NullMarked
package dev.breadth.file.judge;

import org.jspecify.annotations.NullMarked;
