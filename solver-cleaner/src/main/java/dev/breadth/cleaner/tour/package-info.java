/** Finds the best order of stops from the distances between them. It knows nothing of maps. */
@NullMarked
package dev.breadth.cleaner.tour;

import org.jspecify.annotations.NullMarked;
