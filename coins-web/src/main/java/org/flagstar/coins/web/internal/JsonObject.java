package org.flagstar.coins.web.internal;

import java.util.List;

/**
 * A minimal JSON writer, as a library would be too large for the page. Values may be objects of this class, strings,
 * finite numbers, booleans and lists.
 */
final class JsonObject {
    private final StringBuilder fields = new StringBuilder();

    JsonObject put(String name, Object value) {
        if (fields.length() > 0) {
            fields.append(',');
        }
        append(name);
        fields.append(':');
        append(value);
        return this;
    }

    private void append(Object value) {
        if (value instanceof String text) {
            appendString(text);
        } else if (value instanceof List<?> items) {
            fields.append('[');
            for (int i = 0; i < items.size(); i++) {
                fields.append(i > 0 ? "," : "");
                append(items.get(i));
            }
            fields.append(']');
        } else {
            fields.append(value);
        }
    }

    private void appendString(String text) {
        fields.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                fields.append("\\u00").append(Character.forDigit(c >> 4, 16)).append(Character.forDigit(c & 15, 16));
            } else {
                fields.append(c);
            }
        }
        fields.append('"');
    }

    @Override
    public String toString() {
        return "{" + fields + "}";
    }
}
