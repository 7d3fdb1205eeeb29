/** The one result of every job, and the one table and one map that are made of it. */
package org.flagstar.gis.internal.result;
