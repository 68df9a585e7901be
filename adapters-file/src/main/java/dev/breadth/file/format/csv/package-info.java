/** How a table is spelled: its separator, and the header row that names its two ends. */
@NullMarked
package dev.breadth.file.format.csv;

import org.jspecify.annotations.NullMarked;
