/** The {@code flagstar} command's entry point and dispatcher. Nothing in or below this package is API. */
package org.flagstar.app;
