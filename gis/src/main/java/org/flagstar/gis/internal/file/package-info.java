/** Writes files whole or not at all, and words the failures of the file system. */
package org.flagstar.gis.internal.file;
