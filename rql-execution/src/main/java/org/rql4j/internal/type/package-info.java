/** What the engine knows about each Java class: its kind, members, adapters and policy. */
@NullMarked
package org.rql4j.internal.type;

import org.jspecify.annotations.NullMarked;
