/** The tools that an agent gets, free of any transport. */
@NullMarked
package org.rql4j.tools;

import org.jspecify.annotations.NullMarked;
