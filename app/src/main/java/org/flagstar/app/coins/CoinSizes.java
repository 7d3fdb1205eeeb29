package org.flagstar.app.coins;

import org.flagstar.drawing.Worksheet;

/** How wide a worksheet's circles are, in millimetres. */
final class CoinSizes {
    /** Holds a quarter, two euros or two pence. */
    static final double LARGE = 26;

    /** Holds a US cent, a penny or ten euro cents. */
    static final double SMALL = 21;

    private CoinSizes() {}

    /** Lets a teacher check that the printer has not shrunk the sheet. */
    static void state(double diameter, Worksheet sheet) {
        sheet.paragraph("Printed at full size, each circle is " + Math.round(diameter) + " mm across.");
    }
}
