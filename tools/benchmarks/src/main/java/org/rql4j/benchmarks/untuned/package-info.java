/** Generated models and queries, each beside the plain Java that gives its answer. */
@NullMarked
package org.rql4j.benchmarks.untuned;

import org.jspecify.annotations.NullMarked;
