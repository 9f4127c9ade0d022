/** Regular expressions that cannot hang a query or overflow its stack. */
@NullMarked
package org.rql4j.internal.regex;

import org.jspecify.annotations.NullMarked;
