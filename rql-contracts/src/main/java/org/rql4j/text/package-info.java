/** Helps to write query text and messages. Any thread may call these classes. */
@NullMarked
package org.rql4j.text;

import org.jspecify.annotations.NullMarked;
