package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests one {@link Checkout} that is built already, as a build takes longer than they all do. */
final class BuiltCheckout implements ParameterResolver {
    /** The two runs that found the checkout unbuilt, at the same time. */
    record FirstUse(Outcome placed, Outcome scored) {}

    private record Built(Checkout checkout, FirstUse firstUse) implements AutoCloseable {
        static Built make() {
            try {
                Path folder = Files.createTempDirectory("flagstar-test");
                Checkout checkout = Checkout.copyTo(folder.resolve("a checkout"));
                Process placing = checkout.start("\"$0\" 1 1 1 --decimals 1", Map.of());
                Process scoring = checkout.start("echo 0.5,0.5 | \"$0\" score - 1 1", Map.of());
                FirstUse first = new FirstUse(Checkout.finish(placing), Checkout.finish(scoring));
                assertThat(first.placed().status()).as(first.placed().error()).isZero();
                return new Built(checkout, first);
            } catch (IOException | InterruptedException e) {
                throw new ParameterResolutionException("the checkout could not be built", e);
            }
        }

        @Override
        public void close() throws IOException {
            try (Stream<Path> paths = Files.walk(checkout.root().getParent())) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Checkout.class || type == FirstUse.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Built built = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Built.class, key -> Built.make(), Built.class);
        return parameter.getParameter().getType() == Checkout.class ? built.checkout() : built.firstUse();
    }
}
