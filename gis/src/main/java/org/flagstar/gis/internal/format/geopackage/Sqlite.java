package org.flagstar.gis.internal.format.geopackage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;

/** Opens SQLite databases. The driver first unpacks its native code into the temporary folder, which may be full. */
public final class Sqlite {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

    private static boolean isLoaded;

    private Sqlite() {}

    /** Takes a URI, since the driver would take a ? in a plain path for the start of options. */
    public static Connection connect(String uri, SQLiteConfig config) throws SQLException {
        load();
        return config.createConnection("jdbc:sqlite:" + uri);
    }

    /** Left to itself, the driver logs a trace for each place that it tries. */
    private static synchronized void load() throws SQLException {
        if (isLoaded) {
            return;
        }
        Logger log = Logger.getLogger(SQLiteJDBCLoader.class.getName());
        Level level = log.getLevel();
        log.setLevel(Level.OFF);
        try {
            loadFromOwnFolder();
            isLoaded = true;
        } catch (Exception e) {
            throw new SQLException("SQLite does not load; is the temporary folder full?", e);
        } finally {
            log.setLevel(level);
        }
    }

    /** The driver deletes its files only on an orderly exit, though they are not needed once they are loaded. */
    private static void loadFromOwnFolder() throws Exception {
        String chosen = System.getProperty(FOLDER_PROPERTY);
        Path parent = Path.of(chosen != null ? chosen : System.getProperty("java.io.tmpdir"));
        File folder;
        try {
            folder = Files.createTempDirectory(parent, "flagstar-sqlite-").toFile();
        } catch (IOException noRoom) {
            // The library may be installed elsewhere.
            SQLiteJDBCLoader.initialize();
            return;
        }
        // For Windows, which keeps a library while it is loaded.
        folder.deleteOnExit();
        System.setProperty(FOLDER_PROPERTY, folder.getPath());
        try {
            SQLiteJDBCLoader.initialize();
        } finally {
            if (chosen == null) {
                System.clearProperty(FOLDER_PROPERTY);
            } else {
                System.setProperty(FOLDER_PROPERTY, chosen);
            }
            for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                file.delete();
            }
            folder.delete();
        }
    }
}
