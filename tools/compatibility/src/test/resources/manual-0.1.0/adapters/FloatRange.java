package game;

public record FloatRange(float min, float max) {}
