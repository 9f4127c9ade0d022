/** Teaches the engine the demo world. Start at {@link org.rql4j.demo.DemoModule}. */
@NullMarked
package org.rql4j.demo;

import org.jspecify.annotations.NullMarked;
