/** GPX 1.0 and 1.1. */
package org.flagstar.gis.internal.format.gpx;
