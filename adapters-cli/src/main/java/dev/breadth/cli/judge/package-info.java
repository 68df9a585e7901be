/** The commands for contest problems: {@code judge}, {@code stress} and {@code generate}. */
@NullMarked
package dev.breadth.cli.judge;

import org.jspecify.annotations.NullMarked;
