/**
 * The use cases of {@code judge}, {@code stress} and {@code generate}, and the port that runs a
 * program.
 */
@NullMarked
package dev.breadth.engine.judge;

import org.jspecify.annotations.NullMarked;
