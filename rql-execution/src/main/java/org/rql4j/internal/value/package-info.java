/**
 * The rules for values, each written once: truth, numbers, equality, order, keys, lists and maps.
 */
@NullMarked
package org.rql4j.internal.value;

import org.jspecify.annotations.NullMarked;
