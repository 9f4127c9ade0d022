/** Writes numbers and the parts of a plan as text. */
@NullMarked
package org.rql4j.internal.text;

import org.jspecify.annotations.NullMarked;
