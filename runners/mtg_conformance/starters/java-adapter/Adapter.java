import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An adapter for mtg-conformance. It translates between the runner and an engine, and needs no library. */
public final class Adapter implements Wire.Calls {
    private Wire.Json position;
    private ToyEngine game;

    public static void main(String[] arguments) {
        new Wire().serve(new Adapter());
    }

    @Override
    public Object describe() {
        // YOUR ENGINE: its name, and what it can do. Add "pass", "cast", "attack" and so on as it grows.
        return Wire.object(
                "name", "toy", "version", "0.1", "protocol", 1,
                "editions", List.of("2026"), "features", List.of("tokens", "counters"));
    }

    @Override
    public Object place(Wire.Json position) {
        // YOUR ENGINE: start a new game in this position. Fire no triggers and do no state-based actions.
        this.position = position;
        game = new ToyEngine();
        for (Wire.Json placed : position.get("players").items()) {
            ToyEngine.Player player = new ToyEngine.Player();
            player.life = placed.get("life").number();
            player.poison = placed.get("poison").number();
            game.players.put(placed.get("id").text(), player);
        }
        for (Wire.Json placed : position.get("objects").items()) {
            game.cards.put(placed.get("id").text(), makeCard(placed));
        }
        return observe();
    }

    @Override
    public Object act(Wire.Json action, Wire.Ask runner) {
        // YOUR ENGINE: take the action, and run until a player has priority or the game is over.
        // Throw new Wire.Refused("why") if it is illegal. Put every decision to the runner, for instance:
        //   List<String> kept = runner.ask(Wire.object(
        //           "kind", "keep", "by", "p1", "options", List.of("c1", "c2"), "min", 1, "max", 1)).texts();
        String kind = action.get("kind").text();
        if (!kind.equals("begin")) {
            throw new Wire.Unsupported("the engine cannot " + kind, kind);
        }
        game.performStateBasedActions();
        return observe();
    }

    private Map<String, Object> observe() {
        // YOUR ENGINE: read the game back. Leave out what it cannot report; never guess.
        List<Object> players = new ArrayList<>();
        List<String> left = new ArrayList<>();
        game.players.forEach((id, player) -> {
            players.add(Wire.object("id", id, "life", player.life, "poison", player.poison, "lost", player.lost));
            if (!player.lost) {
                left.add(id);
            }
        });
        List<Object> objects = new ArrayList<>();
        for (Wire.Json placed : position.get("objects").items()) {
            ToyEngine.Card card = game.cards.get(placed.get("id").text());
            if (card != null) {
                objects.add(observeCard(placed, card));
            }
        }
        boolean ongoing = left.size() > 1;
        return Wire.object(
                "turn", 0,
                "step", position.get("step"),
                "active", position.get("active"),
                "priority", ongoing ? position.get("active") : null,
                "result", ongoing ? "ongoing" : left.isEmpty() ? "draw" : Wire.object("winner", left.get(0)),
                "players", players,
                "objects", objects,
                "stack", List.of());
    }

    private static ToyEngine.Card makeCard(Wire.Json placed) {
        String name = placed.get("card").get("name").text();
        List<Wire.Json> faces = placed.get("card").get("faces").items();
        ToyEngine.Card card = new ToyEngine.Card();
        card.isToken = placed.get("token").flag();
        if (faces.isEmpty() || (!card.isToken && !ToyEngine.KNOWN_CARDS.contains(name))) {
            throw new Wire.Unsupported("the engine does not know " + name, name);
        }
        Wire.Json face = faces.get(0);
        boolean isPlain = face.get("keywords").items().isEmpty() && face.get("supertypes").items().isEmpty();
        if (card.isToken && !(isPlain && face.get("types").texts().equals(List.of("Creature")))) {
            throw new Wire.Unsupported("the engine knows only plain creature tokens", name + " token");
        }
        placed.get("counters").fields().forEach((kind, count) -> {
            switch (kind) {
                case "+1/+1" -> card.plusCounters = count.number();
                case "-1/-1" -> card.minusCounters = count.number();
                default -> throw new Wire.Unsupported("the engine does not know " + kind + " counters", kind + " counters");
            }
        });
        card.isCreature = !face.get("power").isNull();
        if (card.isCreature) {
            card.printedPower = Integer.parseInt(face.get("power").text());
            card.printedToughness = Integer.parseInt(face.get("toughness").text());
        }
        card.zone = placed.get("zone").text();
        card.tapped = placed.get("tapped").flag();
        card.damage = placed.get("damage").number();
        return card;
    }

    private static Map<String, Object> observeCard(Wire.Json placed, ToyEngine.Card card) {
        return Wire.object(
                "id", placed.get("id"),
                "name", placed.get("card").get("name"),
                "zone", card.zone,
                "owner", placed.get("owner"),
                "controller", placed.get(card.zone.equals("battlefield") ? "controller" : "owner"),
                "power", card.isCreature ? card.power() : null,
                "toughness", card.isCreature ? card.toughness() : null,
                "tapped", card.tapped,
                "damage", card.damage,
                "counters", Wire.object("+1/+1", card.plusCounters, "-1/-1", card.minusCounters));
    }
}
