/** Help with the words that people type and read. */
@NullMarked
package dev.breadth.domain.text;

import org.jspecify.annotations.NullMarked;
