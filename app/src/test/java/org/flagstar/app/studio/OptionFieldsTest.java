package org.flagstar.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.ValueType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OptionFieldsTest {
    private static final String PAGE = Assets.page();

    /** This fails for an option of a new group until the page has a slot for that group. */
    @ParameterizedTest
    @EnumSource(names = "THREADS", mode = EnumSource.Mode.EXCLUDE)
    void thePageHasEachOptionOnceUnderItsLabel(JobOption option) {
        String attribute = (option.type().isFile() ? " data-option=\"" : " name=\"") + option.fieldName() + "\"";
        int controls = !option.mayRepeat()
                ? 1
                : option.type() == ValueType.NUMBER_OR_COLUMN
                        ? 2
                        : Math.max(1, option.choices().size());
        assertThat(PAGE.split(attribute, -1).length - 1).as(attribute).isEqualTo(controls);
        assertThat(PAGE).contains(">" + option.declaration().label() + "</span>");
    }
}
