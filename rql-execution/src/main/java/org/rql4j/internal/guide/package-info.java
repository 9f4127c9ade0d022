/** Writes the text that teaches an agent the language and one engine's sources. */
@NullMarked
package org.rql4j.internal.guide;

import org.jspecify.annotations.NullMarked;
