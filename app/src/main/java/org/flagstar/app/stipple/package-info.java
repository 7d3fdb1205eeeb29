/** The job and the answer of {@code flagstar stipple}. */
package org.flagstar.app.stipple;
