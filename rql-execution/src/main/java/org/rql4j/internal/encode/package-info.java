/** Turns live values into the detached cells of a result. */
@NullMarked
package org.rql4j.internal.encode;

import org.jspecify.annotations.NullMarked;
