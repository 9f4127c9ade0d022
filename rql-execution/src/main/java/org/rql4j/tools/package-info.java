/** The tools that an agent gets, independent of how they are served. */
@NullMarked
package org.rql4j.tools;

import org.jspecify.annotations.NullMarked;
