package org.rql4j.agent.program;

/**
 * What {@code statics(type)} gives. The engine keeps members by class, so this one is defined anew
 * for each type, and {@link StaticFields} gives each copy that type's fields.
 */
public final class Statics {}
