package dev.breadth.spi.input;

/** The model of a contest file: one room after another. */
public interface Rooms extends Series<Room> {}
