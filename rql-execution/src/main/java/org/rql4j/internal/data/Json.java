package org.rql4j.internal.data;

/** Stands for the type of whatever a JSON tree may hold: maps, lists, text, numbers and bools. */
public interface Json {}
