/**
 * The ways in and out of the file formats, each of which has a package below this one.
 *
 * <p>A fault of a file as a whole is an {@code InputException}. A fault of one geometry is a {@code RefusalException},
 * which ends as a broken feature, so that the others can still be used.
 */
package org.flagstar.gis.internal.format;
