/** From a file to a network, by way of the cache. Not part of the API. */
@NullMarked
package org.flagstar.roads.internal;

import org.jspecify.annotations.NullMarked;
