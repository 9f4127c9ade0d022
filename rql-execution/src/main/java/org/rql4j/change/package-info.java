/** How a host governs {@code set} and {@code call}: limits, hooks, review and undo. */
@NullMarked
package org.rql4j.change;

import org.jspecify.annotations.NullMarked;
