/**
 * The protocol's JSON: strict codecs for plans and requests, and the encoder for results. Nothing
 * else in the core loads Jackson for the protocol. Any thread may call them.
 */
@NullMarked
package org.rql4j.json;

import org.jspecify.annotations.NullMarked;
