package org.flagstar.app.studio;

import org.flagstar.drawing.Flag;
import org.flagstar.gis.Count;
import org.flagstar.gis.InputException;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.placement.Monitor;

/** A region or demand that has been read and laid out, on which any number of arrangements are scored. Immutable. */
final class Stage {
    private static final Monitor AT_ONCE = new Monitor() {
        @Override
        public boolean shouldStop() {
            return true;
        }
    };

    private final Commands commands;
    private final LayerRequest request;
    private final boolean isFlag;
    private final int regionCount;
    private final MapLayers backdrop;

    Stage(Commands commands, LayerRequest request, boolean isFlag) throws Refusal {
        this.commands = commands;
        this.request = request;
        this.isFlag = isFlag;
        LayerResult cheapest;
        try {
            // Only a result has a map, and every result of one request has the same.
            cheapest = request.place(Count.of(1), AT_ONCE);
        } catch (InputException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
        regionCount = cheapest.regionCount();
        backdrop = new MapLayers(cheapest.map());
    }

    int regionCount() {
        return regionCount;
    }

    MapLayers backdrop() {
        return backdrop;
    }

    /** Pins are scored as points like any other: as fixed sites, they would never count as outside. */
    ScoredView scene(Arrangement arrangement) throws Refusal {
        try {
            LayerResult result = request.score(arrangement.layer());
            return new ScoredView(
                    arrangement, result, commands.figures(result), backdrop.transform(), starDiameter(arrangement));
        } catch (InputException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private double starDiameter(Arrangement arrangement) {
        try {
            return isFlag ? Flag.of(arrangement.places()).starDiameter() : 0;
        } catch (IllegalArgumentException starOnTheEdge) {
            return 0;
        }
    }
}
