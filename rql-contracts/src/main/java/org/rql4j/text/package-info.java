/** Text for people and agents: numbers, query text and suggestions for a mistyped name. */
@NullMarked
package org.rql4j.text;

import org.jspecify.annotations.NullMarked;
