/** What the agent tools cost, in tokens and in time. */
@NullMarked
package org.rql4j.benchmarks.agents;

import org.jspecify.annotations.NullMarked;
