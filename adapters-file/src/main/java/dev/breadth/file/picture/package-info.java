/** Draws the pictures of answers: as PNG, SVG, a page that replays the search, or in a terminal. */
@NullMarked
package dev.breadth.file.picture;

import org.jspecify.annotations.NullMarked;
