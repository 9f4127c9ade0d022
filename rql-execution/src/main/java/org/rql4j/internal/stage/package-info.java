/** The pipeline: a source pushes items through one small class for each stage. */
@NullMarked
package org.rql4j.internal.stage;

import org.jspecify.annotations.NullMarked;
