/** The result of one case with its states named, ready for any writer. */
@NullMarked
package dev.breadth.domain.answer;

import org.jspecify.annotations.NullMarked;
