/** The shortest walk on a grid that visits every stop. Java callers begin at {@link Cleaner}. */
@NullMarked
package dev.breadth.cleaner;

import org.jspecify.annotations.NullMarked;
