package org.flagstar.app.studio;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.flagstar.app.job.Declaration;
import org.flagstar.app.job.JobOption;

/**
 * Writes the HTML fields of the job's options into the studio's page, from their declarations.
 *
 * <p>The page decides where they go, with slots in double braces. {@code {{effort}}} is the field of one option. {@code
 * {{GOAL}}} is the fields of all options of a group that the page does not place otherwise, and {@code {{FILES}}} is
 * the same for input files. So a new option appears with its group. An option that needs a special control is written
 * out in the page, and then gets none from here.
 */
final class OptionFields {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([A-Za-z_-]+)}}");

    /** A menu with an entry of more characters than this would be cut off in half a row, so it gets a whole one. */
    private static final int HALF_ROW_CHARACTERS = 14;

    private OptionFields() {}

    static String insertInto(String page) {
        return SLOT.matcher(page)
                .replaceAll(slot -> Matcher.quoteReplacement(FormSettings.OF_PLACE.stream()
                        .filter(option -> slotOf(option, page).equals(slot.group(1)))
                        .sorted()
                        .map(OptionFields::html)
                        .collect(Collectors.joining("\n"))));
    }

    /** The name of the slot that an option's field goes in; empty if the page has its own field for it. */
    private static String slotOf(JobOption option, String page) {
        if (page.contains(" name=\"" + option.fieldName() + "\"")) {
            return "";
        }
        if (page.contains("{{" + option.fieldName() + "}}")) {
            return option.fieldName();
        }
        return option.type().isFile() ? "FILES" : option.group().name();
    }

    private static String html(JobOption option) {
        Declaration declared = option.declaration();
        String label = declared.label();
        String placeholder = declared.example().isEmpty() ? declared.unsetText() : declared.example();
        String columns = attribute("list", "columns");
        return switch (option.type()) {
            case FLAG -> labelled(option, "tick", "<input type=\"checkbox\"" + nameOf(option) + " />" + span(label));
            case CHOICE -> option.mayRepeat() ? ticks(option) : menu(option);
            case WHOLE_NUMBER -> input(option, label, placeholder, attribute("inputmode", "numeric"));
            case NUMBER -> input(option, label, placeholder, attribute("inputmode", "decimal"));
            case LENGTH, SHARE, TEXT, COORDINATE_SYSTEM, THREE_COLUMNS -> input(option, label, placeholder, "");
            case CONDITION -> input(option, label, "KEY=VALUE", attribute("list", option.fieldName() + "-keys"));
            case COLUMN -> input(option, label, placeholder.isEmpty() ? "a column" : placeholder, columns);
            case NUMBER_OR_COLUMN ->
                option.mayRepeat()
                        ? "<div class=\"fields\">" + input(option, label, "a number", "")
                                + input(option, "Or by column", "", columns) + "</div>"
                        : input(option, label, "number or column", columns);
            case POINT_FILE -> fileRow(option, "points polygons table unknown");
            case POLYGON_FILE -> fileRow(option, "polygons unknown");
            case DEMAND_FILE -> fileRow(option, "points polygons raster table unknown");
            case COST_FILE -> fileRow(option, "costs table");
            case ROAD_FILE -> fileRow(option, "roads");
        };
    }

    private static String input(JobOption option, String label, String placeholder, String attributes) {
        return labelled(
                option,
                "",
                span(label) + "<input" + nameOf(option) + attribute("placeholder", placeholder) + attributes
                        + " spellcheck=\"false\" />");
    }

    private static String menu(JobOption option) {
        Map<String, String> entries = option.declaration().menu();
        StringBuilder select = new StringBuilder("<select" + nameOf(option) + ">");
        entries.forEach(
                (value, label) -> select.append("<option value=\"" + value + "\">" + escape(label) + "</option>"));
        boolean isWide = entries.values().stream().anyMatch(label -> label.length() > HALF_ROW_CHARACTERS);
        return labelled(option, isWide ? "wide" : "", span(option.declaration().label()) + select + "</select>");
    }

    /** A box to tick for each choice, folded away. {@code settings.js} finds the option's label by its {@code data-option}. */
    private static String ticks(JobOption option) {
        StringBuilder boxes = new StringBuilder();
        option.declaration()
                .menu()
                .forEach((value, label) -> boxes.append("<label class=\"tick\"><input type=\"checkbox\""
                        + nameOf(option) + attribute("value", value) + " />" + span(label) + "</label>"));
        return "<fieldset" + partAttributes(option, "ticks") + "><details><summary><span"
                + attribute("data-option", option.fieldName()) + ">"
                + escape(option.declaration().label()) + "</span></summary>" + boxes + "</details></fieldset>";
    }

    private static String labelled(JobOption option, String cssClass, String content) {
        return "<label" + partAttributes(option, cssClass) + ">" + content + "</label>";
    }

    /** {@code settings.js} shows or hides a part of the form by its {@code data-for}. */
    private static String partAttributes(JobOption option, String cssClass) {
        Declaration declared = option.declaration();
        String conditions = declared.conditions().stream()
                .map(anyOf -> String.join(" ", anyOf))
                .collect(Collectors.joining(","));
        return attribute("class", cssClass)
                + attribute("title", declared.tooltip())
                + attribute("data-for", conditions)
                + (declared.replacesCount() ? " data-replaces-count" : "");
    }

    /**
     * The row that shows an uploaded file. {@code files.js} learns from these rows which roles a file can have.
     *
     * @param kinds the values of {@link UploadContents#kind} that the option accepts
     */
    private static String fileRow(JobOption option, String kinds) {
        String label = escape(option.declaration().label());
        return """
                <p class="file" data-for="%1$s" data-kinds="%2$s">
                  <b id="%1$s-name"></b><span data-option="%1$s" hidden>%3$s</span>
                  <select id="%1$s-role" aria-label="What this file is"></select>
                  <button id="%1$s-remove" type="button" class="quiet" aria-label="Remove the %4$s">Remove</button>
                </p>""".formatted(option.fieldName(), kinds, label, label.toLowerCase(Locale.ROOT));
    }

    private static String nameOf(JobOption option) {
        return attribute("name", option.fieldName());
    }

    private static String span(String text) {
        return "<span>" + escape(text) + "</span>";
    }

    /** An attribute with a space before it, or nothing if its value is empty. */
    private static String attribute(String name, String value) {
        return value.isEmpty() ? "" : " " + name + "=\"" + escape(value) + "\"";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
