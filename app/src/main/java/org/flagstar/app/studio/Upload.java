package org.flagstar.app.studio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's file with its sidecars. Of their names, only a plain extension ever reaches the disk.
 *
 * @param name what the user calls the main file
 * @param file where it is
 */
record Upload(String name, Path file, Folder folder) {
    private static final Pattern EXTENSION = Pattern.compile("\\.[a-z0-9]{1,12}\\z");
    private static final Pattern NAME = Pattern.compile("\\P{Cc}{1,255}");

    /** The query has each file's name and size, the main one's first; the body has their bytes, end to end. */
    static Upload receive(Form query, InputStream body, Path parent) throws IOException, Refusal {
        List<String> names = query.all("name");
        List<String> stored = storedNames(names);
        List<Integer> sizes = sizes(names, query.all("size"));
        Folder folder = Folder.in(parent);
        boolean whole = false;
        try {
            for (int i = 0; i < names.size(); i++) {
                byte[] bytes = body.readNBytes(sizes.get(i));
                if (bytes.length < sizes.get(i) || (i == names.size() - 1 && body.read() >= 0)) {
                    throw new Refusal(names.get(i) + ": is not of the size that was stated");
                }
                Files.write(folder.file(stored.get(i)), bytes);
            }
            whole = true;
            return new Upload(names.get(0), folder.file(stored.get(0)), folder);
        } finally {
            if (!whole) {
                folder.close();
            }
        }
    }

    private static List<String> storedNames(List<String> names) throws Refusal {
        if (names.isEmpty() || names.size() > StudioLimits.FILES_PER_UPLOAD) {
            throw new Refusal("an upload must have from 1 to " + StudioLimits.FILES_PER_UPLOAD + " files");
        }
        List<String> stored = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String name : names) {
            if (!NAME.matcher(name).matches()) {
                throw new Refusal("a file's name must have from 1 to 255 characters, and no control character");
            }
            Matcher extension = EXTENSION.matcher(name.toLowerCase(Locale.ROOT));
            String own = "upload" + (extension.find() ? extension.group() : "");
            if (!taken.add(own)) {
                throw new Refusal(name + ": has the same extension as another file that came with it");
            }
            stored.add(own);
        }
        return stored;
    }

    private static List<Integer> sizes(List<String> names, List<String> stated) throws Refusal {
        if (stated.size() != names.size() || !stated.stream().allMatch(size -> size.matches("[0-9]{1,15}"))) {
            throw new Refusal("every file of an upload needs its size in bytes");
        }
        if (stated.stream().mapToLong(Long::parseLong).sum()
                > (long) StudioLimits.UPLOAD_MEGABYTES * StudioLimits.MEGABYTE) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    names.get(0) + ": is over the studio's limit of " + StudioLimits.UPLOAD_MEGABYTES
                            + " MB; the command takes more");
        }
        return stated.stream().map(Integer::valueOf).toList();
    }
}
