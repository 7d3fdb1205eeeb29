/**
 * Snaps points to the roads, and finds shortest paths between them. Read {@code GraphNetwork} first. Not part of the API.
 */
@NullMarked
package org.flagstar.roads.internal.route;

import org.jspecify.annotations.NullMarked;
