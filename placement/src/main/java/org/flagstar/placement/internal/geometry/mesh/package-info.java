/**
 * Delaunay triangulations and Voronoi diagrams, on exact predicates. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.geometry.mesh;

import org.jspecify.annotations.NullMarked;
