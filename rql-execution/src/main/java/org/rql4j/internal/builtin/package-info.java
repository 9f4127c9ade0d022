/** Adapters for the JDK's value types and Jackson trees, written against the public API. */
@NullMarked
package org.rql4j.internal.builtin;

import org.jspecify.annotations.NullMarked;
