package org.rql4j.jvm;

import java.util.List;

/** A test method that the launcher has found. */
record TestCase(String uniqueId, String className, String name, List<String> tags) {}
