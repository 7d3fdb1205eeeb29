package org.flagstar.spark;

import org.apache.spark.sql.SparkSessionExtensions;
import scala.Function1;
import scala.runtime.BoxedUnit;

/** Named in {@code spark.sql.extensions}, it gives every session the function, whatever its language. */
public final class FlagstarExtensions implements Function1<SparkSessionExtensions, BoxedUnit> {
    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        // Injecting the function itself would tie the jar to one version of Spark's internals.
        extensions.injectCheckRule(session -> {
            FlagstarSpark.register(session);
            return plan -> BoxedUnit.UNIT;
        });
        return BoxedUnit.UNIT;
    }
}
