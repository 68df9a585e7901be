/** The seven common questions, and the searches that answer them for any rules. */
@NullMarked
package dev.breadth.domain.search;

import org.jspecify.annotations.NullMarked;
