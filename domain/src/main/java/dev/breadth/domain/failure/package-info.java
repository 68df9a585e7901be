/** The three ways in which a question goes unanswered. */
@NullMarked
package dev.breadth.domain.failure;

import org.jspecify.annotations.NullMarked;
