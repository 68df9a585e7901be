/** The layer-by-layer search of states that are packed in a {@code long}. */
@NullMarked
package dev.breadth.domain.search.packed;

import org.jspecify.annotations.NullMarked;
