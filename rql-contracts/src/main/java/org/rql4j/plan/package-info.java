/** Plans: parsed statements that can be stored as JSON and run later. */
@NullMarked
package org.rql4j.plan;

import org.jspecify.annotations.NullMarked;
