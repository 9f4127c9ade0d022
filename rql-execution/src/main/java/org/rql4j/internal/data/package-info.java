/**
 * The values that only a query makes. Everything else that flows through a query is the host's own
 * object.
 */
@NullMarked
package org.rql4j.internal.data;

import org.jspecify.annotations.NullMarked;
