/** The versioned query plan: what the parser emits and the engine runs. */
@NullMarked
package org.rql4j.plan;

import org.jspecify.annotations.NullMarked;
