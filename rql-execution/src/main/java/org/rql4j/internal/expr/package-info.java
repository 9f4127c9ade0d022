/** Bound expressions: one small class for each operation, and the binder that picks them. */
@NullMarked
package org.rql4j.internal.expr;

import org.jspecify.annotations.NullMarked;
