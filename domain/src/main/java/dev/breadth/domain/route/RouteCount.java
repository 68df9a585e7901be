package dev.breadth.domain.route;

import java.math.BigInteger;

/** How many shortest routes there are. Two moves between the same states make two routes. */
public record RouteCount(long steps, BigInteger count) {}
