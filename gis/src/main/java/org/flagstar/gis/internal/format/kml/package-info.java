/** KML and KMZ, as in OGC KML 2.2 and 2.3. */
package org.flagstar.gis.internal.format.kml;
