/**
 * Shares the demand out among given sites, and measures exactly how well they serve it.
 */
@NullMarked
package org.flagstar.placement.internal.solve.assignment;

import org.jspecify.annotations.NullMarked;
