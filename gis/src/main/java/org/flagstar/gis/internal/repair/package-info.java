/** Makes valid areas of polygons as files give them. */
package org.flagstar.gis.internal.repair;
