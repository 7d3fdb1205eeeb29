package org.flagstar.placement.internal.solve.method.run;

/** One way to solve a problem, made for one run. {@code Methods} chooses it. */
public interface Method {
    /** Estimates the heap that it needs, so that too large a problem can be refused before any work is done. */
    long estimatedBytes();

    /** Searches, bounds what it has found, and rounds the sites. After a stop it soon returns the best sites so far. */
    Answer solve(RunContext run);
}
