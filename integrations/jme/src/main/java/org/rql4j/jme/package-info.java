/**
 * Queries and edits jMonkeyEngine scenes: a running game's through {@link
 * org.rql4j.jme.RqlAppState}, a file's through {@link org.rql4j.jme.SceneFile}.
 */
@NullMarked
package org.rql4j.jme;

import org.jspecify.annotations.NullMarked;
