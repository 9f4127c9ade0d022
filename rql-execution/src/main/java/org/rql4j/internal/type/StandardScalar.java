package org.rql4j.internal.type;

/** Marks the engine's own adapters for the JDK's scalars. */
public interface StandardScalar {}
