/** What a search finds, typed by its states. */
@NullMarked
package dev.breadth.domain.route;

import org.jspecify.annotations.NullMarked;
