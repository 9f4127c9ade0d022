/** Serves the agent tools over the Model Context Protocol, on stdio or HTTP. */
@NullMarked
package org.rql4j.mcp;

import org.jspecify.annotations.NullMarked;
