package org.flagstar.gis.internal.format.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.flagstar.gis.internal.layer.FileLimits;
import org.jspecify.annotations.Nullable;

/**
 * Splits the record at any offset of a text into fields, with FastCSV. That tells no offsets and takes an open quote
 * for a closed one, so it is fed one line at a time. Not thread-safe.
 */
final class RecordReader {
    private final String text;
    private final Separator separator;
    private final int lastQuote;
    private final Iterator<List<String>> records;
    private int position;
    private int lineCount;
    private boolean hasOpenQuote;

    RecordReader(String text, Separator separator) {
        this.text = text;
        this.separator = separator;
        this.lastQuote = text.lastIndexOf('"');
        this.records = CsvReader.builder()
                .fieldSeparator(separator.symbol())
                .trimWhitespacesAroundQuotes(true)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .maxBufferSize(FileLimits.BYTES)
                .build(new Fields(), new LineFeeder())
                .iterator();
    }

    /** Splits a lone line. A quote may close in a later one; other stray quotes, as in {@code "x" (m)}, are dropped. */
    static List<String> split(String line, Separator separator) {
        if (line.indexOf('"') < 0) {
            // This may be done for every row, and a new reader takes 32 kB.
            return trimmed(new ArrayList<>(Arrays.asList(separator.cut(line))));
        }
        List<String> fields = new RecordReader(line, separator).fieldsAt(0);
        if (fields == null) {
            fields = new RecordReader(line + '"', separator).fieldsAt(0);
        }
        return fields != null ? trimmed(fields) : split(line.replace("\"", ""), separator);
    }

    /**
     * The fields, less the blanks outside their quotes and any empty ones at the end. Null if a quote is left open or closes in
     * the middle of a field, after which this reader is of no more use.
     */
    @Nullable
    List<String> fieldsAt(int offset) {
        try {
            List<String> fields = read(offset);
            return hasOpenQuote ? null : withoutEmptyEnd(fields);
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Error outOfMemory) {
                throw outOfMemory;
            }
            return null;
        }
    }

    /** All fields as they are written, with their quotes and blanks. Not for fields between runs of blanks. */
    List<String> spellingAt(int offset) {
        List<String> fields = read(offset);
        String[] pieces = separator.cut(text.substring(offset, position - 1));
        if (pieces.length == fields.size()) {
            return Arrays.asList(pieces);
        }
        List<String> spelling = new ArrayList<>();
        int from = 0;
        for (String field : fields) {
            int to = from + separator.cut(field).length;
            spelling.add(String.join(String.valueOf(separator.symbol()), Arrays.copyOfRange(pieces, from, to)));
            from = to;
        }
        return spelling;
    }

    /** The next line with anything in it after the record just read, which started in the line given. */
    @Nullable
    Line lineAfter(Line first) {
        return Line.from(text, position, first.number() + lineCount);
    }

    private List<String> read(int offset) {
        position = offset;
        lineCount = 0;
        return records.next();
    }

    private static List<String> trimmed(List<String> fields) {
        fields.replaceAll(Separator::stripBlanks);
        return withoutEmptyEnd(fields);
    }

    private static List<String> withoutEmptyEnd(List<String> fields) {
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    private final class Fields extends AbstractBaseCsvCallbackHandler<List<String>> {
        private List<String> fields = List.of();

        @Override
        protected void handleBegin(long line) {
            fields = new ArrayList<>();
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean isQuoted) {
            if (length > 0 || isQuoted || separator != Separator.SPACE) {
                String field = new String(buffer, offset, length);
                fields.add(isQuoted ? field : Separator.stripBlanks(field));
            }
        }

        @Override
        protected List<String> buildRecord() {
            return fields;
        }
    }

    private final class LineFeeder extends Reader {
        private boolean isInQuotes;
        private boolean isInBareField;

        @Override
        public int read(char[] buffer, int offset, int length) {
            hasOpenQuote = isInQuotes && position > lastQuote;
            if (hasOpenQuote) {
                return -1;
            }
            for (int count = 0; count < length; count++) {
                char c = position < text.length() ? text.charAt(position) : '\n';
                position++;
                buffer[offset + count] = withPlainBlank(c);
                if (c == '\n') {
                    lineCount++;
                    return count + 1;
                }
            }
            return length;
        }

        /** FastCSV knows no no-break space around quotes and no mix of blanks between fields. Text keeps its own. */
        private char withPlainBlank(char c) {
            if (c == '"' && !isInBareField) {
                isInQuotes = !isInQuotes;
            } else if (!isInQuotes && (c == '\n' || separator.matches(c))) {
                isInBareField = false;
                return c == '\n' ? c : separator.symbol();
            } else if (!isInQuotes && !isInBareField) {
                isInBareField = !Separator.isBlank(c);
                return isInBareField ? c : ' ';
            }
            return c;
        }

        @Override
        public void close() {}
    }
}
