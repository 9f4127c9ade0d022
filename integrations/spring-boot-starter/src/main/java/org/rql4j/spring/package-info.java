/**
 * Sets up an engine over the beans of a Spring Boot application, once {@code rql.enabled} is set.
 */
@NullMarked
package org.rql4j.spring;

import org.jspecify.annotations.NullMarked;
