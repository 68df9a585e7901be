/** Lists and tables of primitive values, with no object for an element. */
@NullMarked
package dev.breadth.kernel.collection;

import org.jspecify.annotations.NullMarked;
