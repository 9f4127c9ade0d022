/** The part of the agent that links to the program's own Spring and logging libraries. */
@NullMarked
package org.rql4j.agent.libraries;

import org.jspecify.annotations.NullMarked;
