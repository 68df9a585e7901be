/** The contest problem of the cleaning robot. */
@NullMarked
package dev.breadth.cleaner.judge;

import org.jspecify.annotations.NullMarked;
