/** The core functions that take plain values. */
@NullMarked
package org.rql4j.internal.function;

import org.jspecify.annotations.NullMarked;
