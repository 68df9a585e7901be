/** The maps of the Tiled editor, as XML and as JSON. */
@NullMarked
package dev.breadth.file.format.tiled;

import org.jspecify.annotations.NullMarked;
