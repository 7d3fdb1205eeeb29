/** The import, which alone uses GraphHopper. Not part of the API. */
@NullMarked
package org.flagstar.roads.internal.osm;

import org.jspecify.annotations.NullMarked;
