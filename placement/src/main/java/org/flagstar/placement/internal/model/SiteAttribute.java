package org.flagstar.placement.internal.model;

/** A number that each site may have of its own, in place of the one that all other sites share. */
public enum SiteAttribute {
    /** The greatest load. */
    CAPACITY("capacity", "capacities", Choice.CAPACITY),

    /** The least load while the site is open. */
    MIN_LOAD("minimum load", "minimum loads", Choice.MIN_LOAD),

    /** What the site costs while it is open. */
    COST("cost", "costs", Choice.SITE_COST),

    /** How strongly the site draws demand, in Huff's model. */
    ATTRACTION("attraction", "attractions", Choice.ATTRACTION);

    private final String noun;
    private final String plural;
    private final Choice choice;

    SiteAttribute(String noun, String plural, Choice choice) {
        this.noun = noun;
        this.plural = plural;
        this.choice = choice;
    }

    public String noun() {
        return noun;
    }

    public String plural() {
        return plural;
    }

    /** The option that gives it, for {@link Rules#check}. */
    public Choice choice() {
        return choice;
    }
}
