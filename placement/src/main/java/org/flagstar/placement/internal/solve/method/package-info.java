/**
 * Chooses the method that solves a problem. Read {@code Methods} first: it is the one table that does so.
 *
 * <p>Each method poses its problem for the algorithms of {@code continuous} or {@code discrete}, spends the run's
 * effort on them, and rounds the sites that they find. Those in this package also pose simpler problems for
 * {@code Methods} again. The others are in the packages below it.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method;

import org.jspecify.annotations.NullMarked;
