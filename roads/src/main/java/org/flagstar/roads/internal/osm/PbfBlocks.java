package org.flagstar.roads.internal.osm;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.MessageLite;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.openstreetmap.osmosis.osmbinary.Fileformat.Blob;
import org.openstreetmap.osmosis.osmbinary.Fileformat.BlobHeader;
import org.openstreetmap.osmosis.osmbinary.Osmformat.HeaderBlock;
import org.openstreetmap.osmosis.osmbinary.Osmformat.PrimitiveBlock;

/** Reads and writes the blocks of a PBF file. */
final class PbfBlocks {
    static final String HEADER = "OSMHeader";
    static final String DATA = "OSMData";

    /** The format's own limits. */
    private static final int MAX_HEADER = 64 << 10;

    private static final int MAX_BLOCK = 32 << 20;

    private static final String LOCATIONS_ON_WAYS = "LocationsOnWays";
    private static final Set<String> KNOWN_FEATURES = Set.of("OsmSchema-V0.6", "DenseNodes", LOCATIONS_ON_WAYS);

    private PbfBlocks() {}

    interface BlockConsumer<T> {
        void accept(T block) throws IOException;
    }

    /**
     * Whether the ways hold the locations of their nodes. This also refuses, before a long import, a truncated download
     * and a file that needs a feature that is not read.
     */
    static boolean hasLocationsOnWays(OsmFile osm) throws IOException {
        List<HeaderBlock> headers = new ArrayList<>();
        forEach(osm, HEADER, content -> headers.add(HeaderBlock.parseFrom(content)));
        if (headers.size() > 1) {
            throw NoteCode.MALFORMED.refusal(
                    "is several files, one after another; join the separate files with: {}",
                    OsmFile.osmium("merge OTHER"));
        }
        headers.forEach(header -> header.getRequiredFeaturesList().forEach(PbfBlocks::requireKnown));
        return headers.stream()
                .anyMatch(header -> header.getRequiredFeaturesList().contains(LOCATIONS_ON_WAYS)
                        || header.getOptionalFeaturesList().contains(LOCATIONS_ON_WAYS));
    }

    private static void requireKnown(String feature) {
        if (feature.equals("HistoricalInformation")) {
            throw OsmFile.withHistory();
        }
        if (!KNOWN_FEATURES.contains(feature)) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "needs the PBF feature {}, which is not read; export it as .osm",
                    feature.replaceAll("[^ -~]", "?"));
        }
    }

    static void forEachData(OsmFile osm, BlockConsumer<PrimitiveBlock> consumer) throws IOException {
        forEach(osm, DATA, content -> consumer.accept(PrimitiveBlock.parseFrom(content)));
    }

    /** Unpacks the blocks of one type, and checks the lengths of all. */
    private static void forEach(OsmFile osm, String type, BlockConsumer<ByteString> consumer) throws IOException {
        long start = 0;
        try (RandomAccessFile file = new RandomAccessFile(osm.path().toFile(), "r")) {
            while (start < osm.size()) {
                file.seek(start);
                BlobHeader header = BlobHeader.parseFrom(next(file, checkedLength(file.readInt(), MAX_HEADER, start)));
                int length = checkedLength(header.getDatasize(), MAX_BLOCK, start);
                long end = file.getFilePointer() + length;
                if (header.getType().equals(type)) {
                    consumer.accept(unpacked(Blob.parseFrom(next(file, length))));
                }
                start = end;
            }
        } catch (EOFException e) {
            throw OsmFile.cutOff();
        } catch (InvalidProtocolBufferException | ZipException e) {
            throw damagedAt(start);
        }
        if (start > osm.size()) {
            throw OsmFile.cutOff();
        }
    }

    private static byte[] next(RandomAccessFile file, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.readFully(bytes);
        return bytes;
    }

    private static ByteString unpacked(Blob blob) throws IOException {
        if (blob.hasRaw()) {
            return blob.getRaw();
        }
        if (!blob.hasZlibData()) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "has blocks that are not compressed with zlib; convert it with: {}",
                    OsmFile.osmiumKeepingLocations("cat"));
        }
        try (InputStream content = new InflaterInputStream(blob.getZlibData().newInput())) {
            return ByteString.copyFrom(content.readNBytes(MAX_BLOCK));
        }
    }

    /** Writes a block without compression. */
    static void write(DataOutputStream out, String type, MessageLite content) throws IOException {
        Blob blob = Blob.newBuilder().setRaw(content.toByteString()).build();
        BlobHeader header = BlobHeader.newBuilder()
                .setType(type)
                .setDatasize(blob.getSerializedSize())
                .build();
        out.writeInt(header.getSerializedSize());
        header.writeTo(out);
        blob.writeTo(out);
    }

    private static int checkedLength(int length, int limit, long start) {
        if (length < 0 || length > limit) {
            throw damagedAt(start);
        }
        return length;
    }

    private static RefusalException damagedAt(long start) {
        return NoteCode.MALFORMED.refusal("is damaged in the block at byte {}; download or export it again", start);
    }
}
