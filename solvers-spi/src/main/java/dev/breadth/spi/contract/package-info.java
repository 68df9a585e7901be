/** Tests that a solver inherits by extending {@link dev.breadth.spi.contract.SolverContract}. */
@NullMarked
package dev.breadth.spi.contract;

import org.jspecify.annotations.NullMarked;
