/** Each feature beside the plain Java that does the same, on a model other than the demo world. */
@NullMarked
package org.rql4j.benchmarks.features;

import org.jspecify.annotations.NullMarked;
