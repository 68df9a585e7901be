/** Finds solvers and formats on the class path and in dropped-in jars. */
@NullMarked
package dev.breadth.cli.plugin;

import org.jspecify.annotations.NullMarked;
