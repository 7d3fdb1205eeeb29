package org.flagstar.placement.internal.solve.method;

/** One way to solve a problem, made for one run. {@link Methods} chooses it. */
public interface Method {
    /** About how much heap it needs. */
    long bytes();

    /** Searches, bounds what it has found, and rounds the sites. After a stop it soon returns the best sites so far. */
    Answer solve(Run run);
}
