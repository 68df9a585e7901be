/** One layout for each kind of picture, shared by all formats. */
@NullMarked
package dev.breadth.file.picture.layout;

import org.jspecify.annotations.NullMarked;
