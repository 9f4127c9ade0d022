/** Describes types and sources, for describe, the schema tool and the manifest. */
@NullMarked
package org.rql4j.internal.schema;

import org.jspecify.annotations.NullMarked;
