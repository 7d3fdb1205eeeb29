/** Results as figures, wrapped text, JSON and pictures. */
package org.flagstar.app.report;
