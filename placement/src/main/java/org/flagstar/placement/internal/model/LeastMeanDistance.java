package org.flagstar.placement.internal.model;

/** The p-median objective: the mean distance from the demand to the sites that serve it is to be least. */
public record LeastMeanDistance() implements ObjectiveFunction {}
