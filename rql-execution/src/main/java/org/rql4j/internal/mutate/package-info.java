/** Plans, makes, rolls back and undoes the changes of {@code set} and {@code call}. */
@NullMarked
package org.rql4j.internal.mutate;

import org.jspecify.annotations.NullMarked;
