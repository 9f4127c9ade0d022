/**
 * The beans of a Spring application, and what an operator asks about it. It needs no Spring Boot.
 * Each class that names an optional library's types is loaded only if that library is present.
 */
@NullMarked
package org.rql4j.spring.sources;

import org.jspecify.annotations.NullMarked;
