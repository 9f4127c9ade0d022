/** The objects on which this project's own golden vectors run. */
@NullMarked
package org.rql4j.conformance.harbour;

import org.jspecify.annotations.NullMarked;
