/** Runs requests and statements, and assembles an engine from its modules. */
@NullMarked
package org.rql4j.internal.exec;

import org.jspecify.annotations.NullMarked;
