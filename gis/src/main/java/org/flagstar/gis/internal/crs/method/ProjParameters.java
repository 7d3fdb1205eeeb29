package org.flagstar.gis.internal.crs.method;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A projection as PROJ spells it, such as {@code proj=tmerc lon_0=9 k=0.9996}, with degrees and metres. Each parameter
 * has one name here, where PROJ has several.
 *
 * @param axes the directions of x and y, such as {@code en} for east and north
 */
public record ProjParameters(String method, String axes, Map<String, Double> numbers) {
    private static final Map<String, String> SYNONYMS = Map.of("k_0", "k", "lonc", "lon_0", "lat_ts", "lat_1");
    private static final Set<String> KEYS =
            Set.of("lat_0", "lon_0", "lat_1", "lat_2", "k", "x_0", "y_0", "alpha", "gamma", "h_0", "R", "no_uoff");

    public ProjParameters {
        numbers = Map.copyOf(numbers);
    }

    /** Passes over what belongs to the datum or the unit. Throws NumberFormatException for a malformed number. */
    public static ProjParameters parse(String text) {
        Map<String, String> words = new HashMap<>();
        Map<String, Double> numbers = new HashMap<>();
        for (String word : text.strip().split(" +", -1)) {
            int equals = word.indexOf('=');
            String name = word.substring(word.startsWith("+") ? 1 : 0, equals < 0 ? word.length() : equals);
            String value = equals < 0 ? "1" : word.substring(equals + 1);
            String key = SYNONYMS.getOrDefault(name, name);
            words.put(key, value);
            if (KEYS.contains(key)) {
                numbers.put(key, Double.parseDouble(value));
            }
        }
        String method = words.getOrDefault("proj", "");
        if (method.equals("utm")) {
            method = "tmerc";
            numbers.put("lon_0", 6.0 * Integer.parseInt(words.getOrDefault("zone", "")) - 183);
            numbers.put("k", 0.9996);
            numbers.put("x_0", 5e5);
            numbers.put("y_0", words.containsKey("south") ? 1e7 : 0);
        }
        if (words.containsKey("a") && words.get("a").equals(words.get("b"))) {
            numbers.put("R", Double.parseDouble(words.get("a")));
        }
        return new ProjParameters(method, (words.getOrDefault("axis", "") + "en").substring(0, 2), numbers);
    }

    public boolean has(String key) {
        return numbers.containsKey(key);
    }

    /** With PROJ's default for one that is not given. */
    public double get(String key) {
        return numbers.getOrDefault(key, key.equals("k") ? 1.0 : 0.0);
    }

    double radians(String key) {
        return Math.toRadians(get(key));
    }
}
