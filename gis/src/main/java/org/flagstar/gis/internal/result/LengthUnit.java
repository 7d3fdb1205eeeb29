package org.flagstar.gis.internal.result;

import java.util.Locale;
import java.util.Optional;

/** A unit in which distances are reported. */
public enum LengthUnit {
    M(1),
    KM(1000),
    MI(1609.344),
    FT(0.3048);

    private final double metres;

    LengthUnit(double metres) {
        this.metres = metres;
    }

    /** The survey foot and the feet of old national grids all count as the international one. */
    static Optional<LengthUnit> ofSize(double metres) {
        for (LengthUnit unit : values()) {
            if (Math.abs(metres / unit.metres - 1) < 1e-5) {
                return Optional.of(unit);
            }
        }
        return Optional.empty();
    }

    public double metres() {
        return metres;
    }

    public String symbol() {
        return name().toLowerCase(Locale.ROOT);
    }
}
