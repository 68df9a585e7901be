/**
 * What a picture of an answer shows. Solvers describe one here, and adapters lay it out and draw
 * it.
 */
@NullMarked
package dev.breadth.domain.picture;

import org.jspecify.annotations.NullMarked;
