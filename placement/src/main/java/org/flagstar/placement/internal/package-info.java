/**
 * The engine, which is not part of the API. Its rooms are listed from the top, and each uses only those after it: {@code solve},
 * {@code continuous}, {@code discrete}, {@code aggregate}, {@code model}, {@code geometry} and {@code optimise}. The packages
 * {@code field}, {@code route} and {@code stipple} are small clients of these.
 */
@NullMarked
package org.flagstar.placement.internal;

import org.jspecify.annotations.NullMarked;
