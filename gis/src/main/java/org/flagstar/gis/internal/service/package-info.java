/** The areas that sites serve along roads. Read {@code ServiceAreas} first. Not part of the API. */
@NullMarked
package org.flagstar.gis.internal.service;

import org.jspecify.annotations.NullMarked;
