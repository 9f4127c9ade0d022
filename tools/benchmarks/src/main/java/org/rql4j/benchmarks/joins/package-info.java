/** Joins, subqueries and computed references against hand-written hash joins. */
@NullMarked
package org.rql4j.benchmarks.joins;

import org.jspecify.annotations.NullMarked;
