/** Makes a road graph of a layer of lines. Read {@code LineImport} first. Not part of the API. */
@NullMarked
package org.flagstar.roads.internal.lines;

import org.jspecify.annotations.NullMarked;
