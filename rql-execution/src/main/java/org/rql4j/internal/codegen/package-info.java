/**
 * Bytecode for hot loops. It holds control flow and guards only; every rule stays in the tree's
 * nodes.
 */
@NullMarked
package org.rql4j.internal.codegen;

import org.jspecify.annotations.NullMarked;
