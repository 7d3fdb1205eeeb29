/** Turns bytes into text, and spells numbers and words the same on every machine. */
package org.flagstar.gis.internal.text;
