/** A small game's model in plain Java. It knows nothing of RQL. */
@NullMarked
package org.rql4j.demo.world;

import org.jspecify.annotations.NullMarked;
