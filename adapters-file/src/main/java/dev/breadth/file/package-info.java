/** Reads maps and graphs from files, for Java callers. The packages below this one are not API. */
@NullMarked
package dev.breadth.file;

import org.jspecify.annotations.NullMarked;
