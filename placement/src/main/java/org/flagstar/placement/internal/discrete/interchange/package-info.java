/**
 * Local search for the uncapacitated p-median problem, by exchanging an open site for a closed one.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.interchange;

import org.jspecify.annotations.NullMarked;
