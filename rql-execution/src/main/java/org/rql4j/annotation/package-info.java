/** Optional shorthands for what an adapter can also say. An adapter can override them. */
@NullMarked
package org.rql4j.annotation;

import org.jspecify.annotations.NullMarked;
