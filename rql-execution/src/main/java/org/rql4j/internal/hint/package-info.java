/** Notices names that found nothing, and says what would have worked. */
@NullMarked
package org.rql4j.internal.hint;

import org.jspecify.annotations.NullMarked;
