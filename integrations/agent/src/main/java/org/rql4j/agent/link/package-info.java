/** What the agent and its clients share: where they meet, and what they send. */
@NullMarked
package org.rql4j.agent.link;

import org.jspecify.annotations.NullMarked;
