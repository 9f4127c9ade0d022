/**
 * The syntax tree of a plan, which the parser makes and the engine runs. Its nodes are immutable.
 * They check nothing when they are made; {@link org.rql4j.internal.plan.PlanLimits#check} does.
 */
@NullMarked
package org.rql4j.internal.plan;

import org.jspecify.annotations.NullMarked;
