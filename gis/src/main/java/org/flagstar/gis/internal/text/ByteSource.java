package org.flagstar.gis.internal.text;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read more than once: a file, an entry of an archive, or an array. */
public interface ByteSource {
    InputStream open() throws IOException;
}
