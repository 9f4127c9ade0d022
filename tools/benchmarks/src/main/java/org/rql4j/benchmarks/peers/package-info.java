/** Six queries on the demo world, in RQL, in plain Java and in other expression languages. */
@NullMarked
package org.rql4j.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
