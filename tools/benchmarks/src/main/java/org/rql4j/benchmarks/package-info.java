/** Runs the benchmark suites and prints their tables. */
@NullMarked
package org.rql4j.benchmarks;

import org.jspecify.annotations.NullMarked;
