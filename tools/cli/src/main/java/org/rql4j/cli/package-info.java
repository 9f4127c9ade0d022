/** The {@code rql} command. Each subcommand is one class, listed in {@link org.rql4j.cli.Rql}. */
@NullMarked
package org.rql4j.cli;

import org.jspecify.annotations.NullMarked;
