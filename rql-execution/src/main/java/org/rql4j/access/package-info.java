/** What queries may see. */
@NullMarked
package org.rql4j.access;

import org.jspecify.annotations.NullMarked;
