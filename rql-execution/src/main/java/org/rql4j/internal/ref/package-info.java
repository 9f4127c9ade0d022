/** References: how an object gets its text, and how the text finds the object again. */
@NullMarked
package org.rql4j.internal.ref;

import org.jspecify.annotations.NullMarked;
