/** What an engine holds, and the state of one statement while it runs. */
@NullMarked
package org.rql4j.internal.run;

import org.jspecify.annotations.NullMarked;
