/**
 * Turns query text into a plan, or into an error that says where it went wrong and how to mend it.
 */
@NullMarked
package org.rql4j.parser;

import org.jspecify.annotations.NullMarked;
