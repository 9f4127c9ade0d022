/** Runs golden vectors against the engine. Start at {@link org.rql4j.conformance.Conformance}. */
@NullMarked
package org.rql4j.conformance;

import org.jspecify.annotations.NullMarked;
