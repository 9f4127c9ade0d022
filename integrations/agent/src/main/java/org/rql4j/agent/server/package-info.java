/** The agent inside a program: its socket, its engine and its life. */
@NullMarked
package org.rql4j.agent.server;

import org.jspecify.annotations.NullMarked;
