/** Brings areas and whole layers from one coordinate system into another. Not public API. */
package org.flagstar.gis.internal.convert;
