/** Finds solvers and formats on the class path and in dropped-in jars. */
@NullMarked
package dev.breadth.file.plugin;

import org.jspecify.annotations.NullMarked;
