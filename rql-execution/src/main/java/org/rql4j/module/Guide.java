package org.rql4j.module;

/** A section of the agent's guide. */
public record Guide(String topic, String markdown) {}
