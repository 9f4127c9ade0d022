/** Writes results and types as compact text. */
@NullMarked
package org.rql4j.internal.format;

import org.jspecify.annotations.NullMarked;
