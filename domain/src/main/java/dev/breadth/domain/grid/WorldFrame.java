package dev.breadth.domain.grid;

/**
 * Where a robot's map lies in the world. The y axis points up, against the rows.
 *
 * @param resolution meters a cell
 * @param originX of the map's lower left corner, in meters
 * @param yaw of the map, counterclockwise in radians
 */
public record WorldFrame(double resolution, double originX, double originY, double yaw) {}
