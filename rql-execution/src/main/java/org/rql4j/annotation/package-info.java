/** Optional shorthands for what an adapter can also say. Adapters have the last word. */
@NullMarked
package org.rql4j.annotation;

import org.jspecify.annotations.NullMarked;
