/**
 * Equal shares of an area or a density. The cells are a power diagram, whose weights Newton's method finds (Kitagawa, Mérigot
 * and Thibert, 2019). Coordinates are the engine's, near (0, 0).
 */
package org.flagstar.placement.internal.continuous.shares;
