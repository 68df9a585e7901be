/** A picture as shapes on a plane: what every layout makes and every format draws. */
@NullMarked
package dev.breadth.file.picture.scene;

import org.jspecify.annotations.NullMarked;
