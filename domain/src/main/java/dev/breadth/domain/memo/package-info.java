/** Lets an immutable input keep what searches derive from it. */
@NullMarked
package dev.breadth.domain.memo;

import org.jspecify.annotations.NullMarked;
