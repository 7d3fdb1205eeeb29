/**
 * Points that each go wholly to one site, within limits on the sites' loads. A transport problem splits a few of them, and
 * annealing near its borders makes them whole.
 */
package org.flagstar.placement.internal.loads;
