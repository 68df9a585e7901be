/** Opens files, picks their format, and caches what is read. */
@NullMarked
package dev.breadth.file.input;

import org.jspecify.annotations.NullMarked;
