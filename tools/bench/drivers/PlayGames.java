import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Random;

/**
 * Has David Hill's solver play classic expert games on one thread, with the settings of his own bulk runs.
 *
 * <p>Arguments: the games to warm up with, and the games to time. It prints the wins and this thread's CPU
 * nanoseconds, which leave out the compiler's and the collector's threads. The solver's classes must be on the
 * class path; they are reached by reflection, so that this file compiles without them.
 */
public final class PlayGames {
    private final Class<?> solverType = Class.forName("minesweeper.solver.Solver");
    private final Class<?> gameType = Class.forName("minesweeper.gamestate.GameStateModel");
    private final Object rule = constant("minesweeper.settings.GameType", "STANDARD");
    private final Object expert = constant("minesweeper.settings.GameSettings", "EXPERT");
    private final Object style = constant("minesweeper.solver.settings.PlayStyle", "NO_FLAG");
    private final Object won = gameType.getField("WON").get(null);
    private final Object lost = gameType.getField("LOST").get(null);
    private final Method deal = Class.forName("minesweeper.gamestate.GameFactory")
            .getMethod("create", rule.getClass(), expert.getClass(), long.class);
    private final Method state = gameType.getMethod("getGameState");
    private final Method act = gameType.getMethod("doAction", Class.forName("minesweeper.structure.Action"));
    private final Method think = solverType.getMethod("start");
    private final Method moves = solverType.getMethod("getResult");
    private final Object settings;
    private final Object binomials;

    private PlayGames() throws ReflectiveOperationException {
        Object level = constant("minesweeper.solver.settings.SettingsFactory$Setting", "SMALL_ANALYSIS");
        settings = Class.forName("minesweeper.solver.settings.SettingsFactory")
                .getMethod("GetSettings", level.getClass()).invoke(null, level);
        settings.getClass().getMethod("setSingleThread", boolean.class).invoke(settings, true);
        Object engine = solverType.getField("binomialEngine").get(null);
        binomials = Class.forName("minesweeper.solver.utility.BinomialCache")
                .getConstructor(int.class, int.class, engine.getClass()).newInstance(5000, 500, engine);
    }

    private static Object constant(String type, String name) throws ReflectiveOperationException {
        return Class.forName(type).getField(name).get(null);
    }

    private boolean wins(long seed) throws ReflectiveOperationException {
        Object game = deal.invoke(null, rule, expert, seed);
        Object solver = solverType.getConstructor(gameType, settings.getClass(), boolean.class)
                .newInstance(game, settings, false);
        solverType.getMethod("setPlayStyle", style.getClass()).invoke(solver, style);
        solverType.getMethod("setBinomialCache", binomials.getClass()).invoke(solver, binomials);
        while (true) {
            think.invoke(solver);
            Object[] actions = (Object[]) moves.invoke(solver);
            if (actions.length == 0) {
                return false;
            }
            for (Object action : actions) {
                act.invoke(game, action);
                Object now = state.invoke(game);
                if (now.equals(won) || now.equals(lost)) {
                    return now.equals(won);
                }
            }
        }
    }

    private int play(Random seeds, int games) throws ReflectiveOperationException {
        int wins = 0;
        for (int i = 0; i < games; i++) {
            wins += wins(seeds.nextLong()) ? 1 : 0;
        }
        return wins;
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        PlayGames peer = new PlayGames();
        Random seeds = new Random(1);
        peer.play(seeds, Integer.parseInt(args[0]));
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        int wins = peer.play(seeds, Integer.parseInt(args[1]));
        long spent = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        System.out.println("result " + wins + " " + spent);
        System.exit(0); // the solver leaves threads behind
    }
}
