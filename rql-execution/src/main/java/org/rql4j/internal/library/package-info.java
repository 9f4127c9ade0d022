/**
 * Adapters for the types of common libraries. The engine depends on none of them: a type is told by
 * its name and read through reflection, so it may come from any class loader.
 */
@NullMarked
package org.rql4j.internal.library;

import org.jspecify.annotations.NullMarked;
