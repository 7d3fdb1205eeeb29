/** Short routes through points, for a pen or a walker. */
package org.flagstar.placement.internal.route;
