/** Roads as flat arrays. Not part of the API. */
@NullMarked
package org.flagstar.roads.internal.graph;

import org.jspecify.annotations.NullMarked;
