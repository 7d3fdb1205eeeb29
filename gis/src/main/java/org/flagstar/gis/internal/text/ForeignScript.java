package org.flagstar.gis.internal.text;

import java.util.BitSet;
import org.flagstar.gis.InputException;
import org.flagstar.placement.NoteCode;

/**
 * Tells that text which is not UTF-8 cannot be Windows-1252 either. In a Western language, letters outside ASCII stand
 * alone or two or three together. In the legacy encodings of Cyrillic, Greek or Chinese, whole words consist of them.
 */
public final class ForeignScript {
    /** A run of bytes outside ASCII counts as a foreign word from this length on. */
    private static final int WORD = 4;

    /** It also needs so many different bytes, which a rule of dashes and the Estonian "töööö" lack. */
    private static final int DIFFERENT = 3;

    private static final int NO_BREAK_SPACE = 0xA0;

    private final BitSet inRun = new BitSet();
    private int runLength;
    private long inWords;
    private long outsideAscii;

    /** Adds the next byte of the text. */
    public void add(byte next) {
        int code = Byte.toUnsignedInt(next);
        if (next < 0 && code != NO_BREAK_SPACE) {
            inRun.set(code);
            runLength++;
            outsideAscii++;
        } else if (runLength > 0) {
            inWords += runLength >= WORD && inRun.cardinality() >= DIFFERENT ? runLength : 0;
            inRun.clear();
            runLength = 0;
        }
    }

    /**
     * Refuses the text if most of its bytes outside ASCII are in foreign words, and those are more than one short one.
     *
     * @param source the file's name in messages
     */
    public void requireNone(String source) throws InputException {
        add((byte) 0);
        if (inWords > WORD && 2 * inWords > outsideAscii) {
            throw new InputException(
                    source,
                    NoteCode.ENCODING.note(
                            "is not UTF-8, and makes no sense as Windows-1252; name its encoding (such as windows-1251, GBK or Shift_JIS)"));
        }
    }
}
