/** Finds coordinates that look like mistakes: swapped, without their sign, at 0,0, or degrees that nobody declared. */
@NullMarked
package org.flagstar.gis.internal.job.coordinates;

import org.jspecify.annotations.NullMarked;
