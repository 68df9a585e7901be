/** Reads routes and their number off a finished search, whichever kernel ran it. */
@NullMarked
package dev.breadth.kernel.route;

import org.jspecify.annotations.NullMarked;
