package org.rql4j.module;

/**
 * A section of the agent's guide.
 *
 * @param topic its heading
 * @param markdown its text, without that heading
 */
public record Guide(String topic, String markdown) {}
