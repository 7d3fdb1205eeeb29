/** Snapping and shortest paths. Not part of the API. */
@NullMarked
package org.flagstar.roads.internal.route;

import org.jspecify.annotations.NullMarked;
