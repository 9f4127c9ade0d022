/**
 * The versioned query plan: what the parser emits and the engine runs. Its nodes are immutable, and
 * check nothing when they are made: {@link org.rql4j.plan.PlanLimits#check} does.
 */
@NullMarked
package org.rql4j.plan;

import org.jspecify.annotations.NullMarked;
