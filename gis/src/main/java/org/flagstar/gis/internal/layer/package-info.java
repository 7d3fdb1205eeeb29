/**
 * What the formats share. Every reader fills a {@code LayerBuilder}, which keeps the limits and settles the fields'
 * types. Every writer takes an {@code OutputLayer}, which settles the spelling of coordinates and the names of columns.
 */
package org.flagstar.gis.internal.layer;
