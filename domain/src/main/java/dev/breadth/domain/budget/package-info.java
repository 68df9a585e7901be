/** What one search may spend: depth, time, states, memory and threads. */
@NullMarked
package dev.breadth.domain.budget;

import org.jspecify.annotations.NullMarked;
