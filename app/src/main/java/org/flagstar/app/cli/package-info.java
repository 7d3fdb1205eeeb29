/** The commands, with their options, streams, progress and interruption. Only {@code Parser} knows picocli. */
package org.flagstar.app.cli;
