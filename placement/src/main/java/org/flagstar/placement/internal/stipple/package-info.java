/** Turns an image into a problem whose sites are its dots. */
package org.flagstar.placement.internal.stipple;
