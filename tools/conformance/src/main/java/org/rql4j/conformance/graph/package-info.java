/** The model and adapters that the published vectors assume, under their published names. */
@NullMarked
package org.rql4j.conformance.graph;

import org.jspecify.annotations.NullMarked;
