/**
 * The studio: what its page asks of the server, apart from HTTP.
 *
 * <p>A request's form becomes the same {@link org.flagstar.app.job.PlaceJob} as a command line does. The page keeps the
 * points; the server keeps just uploads, running searches and a cache.
 */
package org.flagstar.app.studio;
