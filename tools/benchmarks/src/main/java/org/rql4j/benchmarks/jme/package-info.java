/** What a query costs a frame of a jMonkeyEngine game. */
@NullMarked
package org.rql4j.benchmarks.jme;

import org.jspecify.annotations.NullMarked;
