/** Makes the running JVM queryable. Start at {@link org.rql4j.jvm.Jvm}. */
@NullMarked
package org.rql4j.jvm;

import org.jspecify.annotations.NullMarked;
