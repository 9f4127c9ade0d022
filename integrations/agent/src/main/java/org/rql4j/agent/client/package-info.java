/** Finds JVMs, loads the agent into one, and talks to it. */
@NullMarked
package org.rql4j.agent.client;

import org.jspecify.annotations.NullMarked;
