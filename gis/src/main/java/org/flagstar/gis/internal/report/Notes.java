package org.flagstar.gis.internal.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import tools.jackson.core.JsonGenerator;

/** Adds the command's options to the library's notes and refusals, which name none themselves. */
public final class Notes {
    private Notes() {}

    /** The note's message, followed by the option that carries out the remedy with which the message ends. */
    public static String message(Note note) {
        return note.message()
                + switch (note.code()) {
                    case NOT_DEGREES, BAD_CRS, MISSING_CRS -> ", as in --crs EPSG:25832 or --crs planar";
                    case DEGREES_AS_PLANAR -> ", as in --crs 4326 or --crs planar";
                    case NO_EPSG_CODE, NO_CRS -> " with --crs";
                    case SEVERAL_LAYERS -> " with --layer or --demand-layer, or as FILE|layername=NAME";
                    case NO_COST_COLUMN -> " with --cost-columns SITE,DEMAND,COST";
                    case NO_COST_UNIT -> " with --cost-unit";
                    case WRITTEN_COSTS ->
                        " with --cost-unit " + note.arguments().get(1);
                    case NO_SPEED -> " with --speed";
                    case UNKNOWN_DEMAND -> " with --demand-id";
                    case UNKNOWN_SITE -> " with --candidate-id";
                    case ENCODING -> " with --encoding";
                    case THOUSANDS -> " with --decimal-mark point or comma";
                    case UNWEIGHTED -> " with --weight " + note.arguments().get(0);
                    case UNLIMITED -> " with a second --capacity";
                    case NO_SITE_COST -> " with a second --site-cost";
                    case NO_ATTRACTION -> " with a second --attraction";
                    case REACH_TOO_LONG -> " with --within and --max-distance";
                    case REPEATED_POINTS -> " with --decimals";
                    default -> "";
                }
                + note.doubt()
                        .map(doubt -> "; or take it as it stands with --accept " + doubt.id())
                        .orElse("");
    }

    /** The notes of a job's first run, one for each skipped feature, and any new ones from later runs. */
    public static List<Note> of(RunResults runs) {
        List<Note> all = new ArrayList<>(runs.first().notes());
        for (Note reason : runs.first().skipped()) {
            all.add(NoteCode.SKIPPED_FEATURE.note("{}; skipped", message(reason)));
        }
        Set<String> seen = all.stream().map(Note::message).collect(Collectors.toCollection(HashSet::new));
        runs.results().stream()
                .flatMap(run -> run.notes().stream())
                .filter(note -> seen.add(note.message()))
                .forEach(all::add);
        return all;
    }

    public static void write(Note note, JsonGenerator json) {
        json.writeStringProperty("code", note.code().id());
        json.writeStringProperty("message", message(note));
    }
}
