/** Help with the words that people type. */
@NullMarked
package dev.breadth.domain.text;

import org.jspecify.annotations.NullMarked;
