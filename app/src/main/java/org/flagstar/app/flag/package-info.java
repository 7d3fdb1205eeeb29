/** The ways to arrange a flag's stars, and the reports on them. */
package org.flagstar.app.flag;
