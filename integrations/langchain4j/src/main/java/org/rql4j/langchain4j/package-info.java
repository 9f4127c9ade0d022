/** Offers the agent tools to LangChain4j. */
@NullMarked
package org.rql4j.langchain4j;

import org.jspecify.annotations.NullMarked;
