/** The kinds of demand that a job on files can have, and how each becomes the engine's. */
package org.flagstar.gis.internal.demand;
