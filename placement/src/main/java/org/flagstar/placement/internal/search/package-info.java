/**
 * The search over starts and perturbations, which is the same for every kind of demand. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.search;

import org.jspecify.annotations.NullMarked;
