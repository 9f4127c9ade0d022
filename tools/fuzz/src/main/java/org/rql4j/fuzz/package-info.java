/** Jazzer's entry points, and the queries and objects that they work on. */
@NullMarked
package org.rql4j.fuzz;

import org.jspecify.annotations.NullMarked;
