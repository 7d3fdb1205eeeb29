package org.flagstar.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

class LabelsTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 30, 300})
    void noLabelCoversAnotherOrASite(int count) {
        Random random = new Random(count);
        MapContent content = new MapContent();
        content.points = Stream.generate(
                        () -> new Coordinate(Math.pow(random.nextDouble(), 3), Math.pow(random.nextDouble(), 3)))
                .limit(count)
                .toList();
        Viewport viewport = new Viewport(content, 100, 100, 800);
        List<PlacementMap.Label> all = IntStream.range(0, count)
                .mapToObj(at -> new PlacementMap.Label(content.points.get(at), "" + at, "Upper Little Hampton"))
                .toList();

        Labels labels = new Labels(all, viewport, new Envelope(0, 1000, 0, 1100), 4);

        List<Mark.Text> texts = labels.marks().stream()
                .filter(Mark.Text.class::isInstance)
                .map(Mark.Text.class::cast)
                .toList();
        List<Envelope> boxes = texts.stream()
                .map(text -> new Envelope(
                        text.x(),
                        text.x() + text.size() * Glyphs.width(text.text()),
                        text.y() - 0.75 * text.size(),
                        text.y() + 0.2 * text.size()))
                .toList();
        assertThat(texts.stream().filter(text -> text.text().endsWith("Hampton")))
                .hasSize(count - labels.lacking())
                .hasSizeGreaterThan(count / 6);
        for (Envelope box : boxes) {
            assertThat(boxes).filteredOn(box::intersects).hasSize(1);
            assertThat(viewport.toPage(content.points)).noneMatch(box::covers);
        }
    }
}
