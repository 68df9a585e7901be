/** How a state space is stated: starts, moves in a fixed order, and goals. */
@NullMarked
package dev.breadth.domain.rules;

import org.jspecify.annotations.NullMarked;
