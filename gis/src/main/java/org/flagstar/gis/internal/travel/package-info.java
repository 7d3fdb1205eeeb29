/** How the demand of a job gets to its sites: in straight lines, by a table of costs, or along roads. */
@NullMarked
package org.flagstar.gis.internal.travel;

import org.jspecify.annotations.NullMarked;
