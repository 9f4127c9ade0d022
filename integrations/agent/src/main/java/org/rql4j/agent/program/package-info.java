/** The sources that look into a program which knows nothing of RQL. */
@NullMarked
package org.rql4j.agent.program;

import org.jspecify.annotations.NullMarked;
