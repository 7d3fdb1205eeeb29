/** The answers to both coin puzzles, in words and as JSON. */
package org.flagstar.app.coins;
