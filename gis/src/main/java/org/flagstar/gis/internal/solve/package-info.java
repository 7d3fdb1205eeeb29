/** The one way from layers to a result: pose a problem for each part, and place or score its sites. */
package org.flagstar.gis.internal.solve;
