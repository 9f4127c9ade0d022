/** What a caller asks for beside the query itself: budgets, options and the request envelope. */
@NullMarked
package org.rql4j.options;

import org.jspecify.annotations.NullMarked;
