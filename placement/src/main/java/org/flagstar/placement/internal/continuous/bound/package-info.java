/**
 * A proven lower bound on the total distance, by Lagrangian relaxation.
 *
 * <p>Give each position x of the demand any price λ(x). A site at y then has the saving G(y) = ∫ w(x) max(0, λ(x) − |x − y|) dx,
 * and no N sites have a total below ∫ w λ − N max G. {@code PriceFit} looks for good prices, and may be as rough as it
 * likes. The proof rests on the patches, {@code Savings}, {@code SavingsCeiling} and {@code Relaxation}.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.bound;

import org.jspecify.annotations.NullMarked;
