/**
 * Text for people and agents: numbers, query text and suggestions for a mistyped name. Any thread
 * may call these classes.
 */
@NullMarked
package org.rql4j.text;

import org.jspecify.annotations.NullMarked;
