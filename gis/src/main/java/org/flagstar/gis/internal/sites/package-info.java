/** Where a job's sites may go: its regions, how many sites each gets, and the loop that takes them one by one. */
package org.flagstar.gis.internal.sites;
