/** What a query gives back. Results are immutable and hold no live object. */
@NullMarked
package org.rql4j.result;

import org.jspecify.annotations.NullMarked;
