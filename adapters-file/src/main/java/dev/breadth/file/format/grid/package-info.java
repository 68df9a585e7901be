/** Maps: typed, Moving AI, pictures, ROS, and contest rooms. */
@NullMarked
package dev.breadth.file.format.grid;

import org.jspecify.annotations.NullMarked;
