/** The use cases that run a request, and the ports that adapters fill. Plugins do not see it. */
@NullMarked
package dev.breadth.engine;

import org.jspecify.annotations.NullMarked;
