/** Converts the values of a query to Java types. */
@NullMarked
package org.rql4j.internal.coerce;

import org.jspecify.annotations.NullMarked;
