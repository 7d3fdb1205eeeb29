package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.flagstar.placement.internal.discrete.spacing.ConflictGraph;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.jspecify.annotations.Nullable;

/**
 * Chooses candidates that keep a spacing, for any objective. Each <em>node</em> is the problem without the spacing
 * among some of the candidates, which the objective's own method solves and bounds.
 *
 * <p>Where {@link SpacedModels} fit the problem, they find the sites and the bound. Otherwise they give one incumbent,
 * and a dive gives another: it removes the neighbours of the chosen sites that serve most, and solves again. Best-first
 * branch and bound follows, as far as its budget goes. It takes a site that is in conflict, and removes either that
 * site or all its neighbours. Not thread-safe.
 */
final class SpacedCandidates {
    /**
     * The budget of the branch and bound at the default effort, of which a node costs its rows times its candidates.
     * More is exact for larger problems, and takes longer.
     */
    private static final double BRANCHING_WORK = 4e5;

    /** What a node costs besides. */
    private static final double WORK_PER_NODE = 1000;

    /** A proof has this many times the budget. */
    private static final double PROOF_FACTOR = 100;

    /** An area or a density costs as much as so many points. */
    private static final int ROWS_OF_AREA = 6000;

    /** A problem is small if a node costs less than this. In a proof, its nodes are proven too. */
    private static final double SMALL_NODE = 4000;

    /** The share of the effort that other nodes get. More gives slightly better sites, and takes longer. */
    private static final double NODE_EFFORT = 0.15;

    /** The nodes of a dive. More follows the objective further before the rest is thinned blindly, and takes longer. */
    private static final int DIVE_DEPTH = 5;

    /** While there is no incumbent, so many nodes are solved even beyond the budget. */
    private static final int RESCUE_NODES = 20;

    // The work of finding room for the count, or of proving that there is none, and the same for each node.
    private static final double PACKING_WORK = 1e8;
    private static final double PRUNING_WORK = 1e5;

    /**
     * The number of the node that lacks only the candidates beside fixed sites. It is often the answer, so it gets the
     * whole effort.
     */
    private static final int ROOT = -1;

    private final Problem problem;
    private final int count;
    private final RunContext run;

    /** Those that are in conflict with no fixed site. */
    private final Sites candidates;

    private final ConflictGraph graph;

    /** The fewest sites that an answer may have. */
    private final int leastCount;

    private final double nodeWork;
    private @Nullable RatedAnswer incumbent;

    /**
     * A solved node.
     *
     * @param parent its bound holds here too
     */
    private record Node(
            int number,
            BitSet allowed,
            RatedAnswer rated,
            @Nullable Node parent) {
        double boundFor(RatedAnswer best) {
            return Math.max(rated.boundFor(best), parent == null ? Double.NEGATIVE_INFINITY : parent.boundFor(best));
        }
    }

    SpacedCandidates(Problem problem, int count, RunContext run) {
        this.problem = problem;
        this.count = count;
        this.run = run;
        candidates = usable(problem, run.workers());
        graph = new ConflictGraph(
                candidates.count(),
                candidates.count() == 0
                        ? site -> new int[0]
                        : Spacing.of(problem.withFixed(Sites.NONE), candidates)::conflictsOf);
        leastCount = problem.objective().choosesCount() ? 0 : count;
        int rows = problem.demand() instanceof PointDemand points ? points.weights().length : ROWS_OF_AREA;
        nodeWork = WORK_PER_NODE + (double) rows * candidates.count();
    }

    /** The candidates that are in conflict with no fixed site. */
    static Sites usable(Problem problem, Workers workers) {
        Sites listed = problem.candidates().orElseThrow();
        double[] toFixed = problem.distance().straight().toNearest(listed.xy(), problem.fixed(), workers);
        return listed.where(
                site -> listed.status(site).isOpenToday() || toFixed[site] >= Spacing.leastAllowed(problem.spacing()));
    }

    /** As many candidates as the count that keep the spacing, by their indices in a list of all; or else a refusal. */
    int[] roomIn(Sites listed, RatedAnswer relaxed) {
        return requireRoom(relaxed).stream()
                .limit(count)
                .map(site -> Arrays.binarySearch(listed.numbers(), candidates.number(site)))
                .toArray();
    }

    private BitSet requireRoom(RatedAnswer relaxed) {
        BitSet room = roomAround(relaxed.busiestFirst(candidates));
        int most = room.cardinality();
        if (most < leastCount) {
            throw SpacedMethod.notFound(
                    count,
                    graph.cannotHold(all(), count, WorkBudget.of(PACKING_WORK, run.stop())),
                    run,
                    most == 0
                            ? "every candidate is too near to a site that stays"
                            : most + " of the candidates can keep it");
        }
        return room;
    }

    private BitSet all() {
        return ConflictGraph.setOf(Indices.upTo(candidates.count()));
    }

    Answer solve(Answer relaxed) {
        Node whole = new Node(0, all(), RatedAnswer.of(problem, relaxed, run.workers()), null);
        BitSet room = requireRoom(whole.rated);
        Node root = chosenBy(whole).length == relaxed.sites().count()
                ? whole
                : solved(ROOT, whole.allowed, whole).orElseThrow(SpacedMethod::limitsNotKept);
        Optional<RatedAnswer> modelled = Optional.empty();
        boolean isModelEnough = SpacedModels.fits(problem) && problem.rule().isNearest();
        if (incumbent == null && !isModelEnough) {
            dive(root, room);
        }
        if (incumbent == null || root.rated.isBetterThan(incumbent)) {
            modelled = inModel(root, room);
        }
        if (incumbent == null && isModelEnough) {
            dive(root, room);
        }
        List<Node> leaves = isModelEnough && modelled.isPresent() ? List.of(root) : branch(root);
        RatedAnswer best = incumbent;
        if (best == null) {
            throw SpacedMethod.limitsNotKept();
        }
        double ofTree =
                leaves.stream().mapToDouble(leaf -> leaf.boundFor(best)).min().orElse(best.loss());
        return best.withBound(
                problem.objective(),
                modelled.map(model -> Math.max(ofTree, model.boundFor(best))).orElse(ofTree));
    }

    /**
     * A maximal independent set that keeps the preferred candidates as far as it can, and holds the count if it can.
     */
    private BitSet roomAround(int[] preferred) {
        // After a stop there must still be an answer, so a little of the work is done regardless.
        WorkBudget budget = WorkBudget.of(
                run.isStopped()
                        ? PRUNING_WORK
                        : Math.min(PACKING_WORK, PRUNING_WORK / 10 * candidates.count())
                                * run.settings().effort(),
                () -> false);
        return graph.enlarged(
                graph.maximalSet(preferred), leastCount, new Rng(run.settings().seed(), 0), budget);
    }

    private int[] chosenBy(Node node) {
        return node.rated.busiestFirst(candidates);
    }

    /** Solves a node, whose answer may become the incumbent; empty if the method finds none. */
    private Optional<Node> solved(int number, BitSet allowed, Node parent) {
        Problem among = problem.withSpacing(0).among(candidates.where(allowed::get));
        boolean isThorough = number == ROOT || (run.proves() && nodeWork < SMALL_NODE);
        RunContext inner =
                isThorough ? run.silent(run.settings()) : run.auxiliary().withEffort(NODE_EFFORT);
        return SpacedMethod.attempt(among, count, inner)
                .map(answer -> new Node(number, allowed, offer(answer), parent));
    }

    private RatedAnswer offer(Answer answer) {
        RatedAnswer rated = RatedAnswer.of(problem, answer, run.workers());
        if ((incumbent == null || rated.isBetterThan(incumbent))
                && Spacing.brokenBy(problem, answer.sites()).isEmpty()) {
            incumbent = rated;
        }
        return rated;
    }

    /** Searches in the discrete model, which knows no limits on the loads, and returns what that finds and proves. */
    private Optional<RatedAnswer> inModel(Node root, BitSet room) {
        if (run.isStopped()) {
            return Optional.empty();
        }
        Problem unlimited = problem.rule().isNearest() ? problem : problem.withRule(AssignmentRule.NEAREST);
        Optional<Answer> found = new SpacedModels(unlimited, candidates, graph, run).solve(count, chosenBy(root), room);
        if (problem.rule().isNearest()) {
            return found.map(this::offer);
        }
        Optional<RatedAnswer> rated = found.map(answer -> RatedAnswer.of(unlimited, answer, run.workers()));
        rated.ifPresent(sites -> solved(0, graph.maximalSet(sites.busiestFirst(candidates)), root));
        return rated;
    }

    private void dive(Node root, BitSet fallback) {
        Node node = root;
        for (int depth = 0; depth < DIVE_DEPTH && !run.isStopped(); depth++) {
            report(0.5 * depth / DIVE_DEPTH, node.rated);
            int[] chosen = chosenBy(node);
            BitSet open = ConflictGraph.setOf(chosen);
            BitSet allowed = (BitSet) node.allowed.clone();
            for (int site : chosen) {
                // At first, sites that are in no conflict stay free to make way.
                if (allowed.get(site) && (depth > 0 || graph.neighbourSet(site).intersects(open))) {
                    allowed.andNot(graph.neighbourSet(site));
                }
            }
            Optional<Node> next = allowed.cardinality() < leastCount ? Optional.empty() : solved(0, allowed, node);
            if (next.isEmpty()) {
                break;
            }
            node = next.get();
            if (graph.firstInConflict(chosenBy(node)).isEmpty()) {
                return;
            }
        }
        BitSet room = node.equals(root) ? fallback : roomAround(chosenBy(node));
        solved(0, room.cardinality() < leastCount ? fallback : room, root);
    }

    /** Searches the tree, and returns nodes that between them allow every choice of sites that keeps the spacing. */
    private List<Node> branch(Node root) {
        double budget = run.settings().effort() * (run.proves() ? PROOF_FACTOR : 1) * BRANCHING_WORK / nodeWork;
        Queue<Node> queue = new PriorityQueue<>(Comparator.comparingDouble((Node node) -> node.rated.shortfall())
                .thenComparingDouble(node -> node.rated.loss())
                .thenComparingInt(node -> -node.number));
        queue.add(root);
        List<Node> leaves = new ArrayList<>();
        Set<BitSet> seen = new HashSet<>();
        for (int nodes = 0;
                !queue.isEmpty()
                        && nodes + 2 <= budget + (incumbent == null ? RESCUE_NODES : 0)
                        && !run.isStopped(); ) {
            Node node = queue.remove();
            OptionalInt site = graph.firstInConflict(chosenBy(node));
            if (site.isEmpty() || (incumbent != null && !node.rated.isBetterThan(incumbent))) {
                leaves.add(node);
                continue;
            }
            report(0.5 + 0.5 * Math.min(1, nodes / budget), node.rated);
            for (BitSet removed :
                    List.of(ConflictGraph.setOf(new int[] {site.getAsInt()}), graph.neighbourSet(site.getAsInt()))) {
                BitSet allowed = (BitSet) node.allowed.clone();
                allowed.andNot(removed);
                if (seen.add(allowed)
                        && !graph.cannotHold(allowed, leastCount, WorkBudget.of(PRUNING_WORK, run.stop()))) {
                    // A method may fail to find an answer that exists, so the parent's bound stays.
                    solved(++nodes, allowed, node).ifPresentOrElse(queue::add, () -> leaves.add(node));
                }
            }
        }
        leaves.addAll(queue);
        return leaves;
    }

    private void report(double fraction, RatedAnswer otherwise) {
        run.listener()
                .onProgress(
                        fraction,
                        Double.NaN,
                        Objects.requireNonNullElse(incumbent, otherwise)
                                .answer()
                                .sites()::xy);
    }
}
