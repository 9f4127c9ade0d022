/**
 * Bundles adapters, sources, functions, stages and guides. Start at {@link
 * org.rql4j.module.RqlModule}.
 */
@NullMarked
package org.rql4j.module;

import org.jspecify.annotations.NullMarked;
