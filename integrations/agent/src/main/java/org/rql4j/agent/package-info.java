/** The one class of the agent that joins a program's class path. */
@NullMarked
package org.rql4j.agent;

import org.jspecify.annotations.NullMarked;
