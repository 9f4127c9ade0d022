/** Results as text for an agent: a compact table, or JSON. */
@NullMarked
package org.rql4j.format;

import org.jspecify.annotations.NullMarked;
