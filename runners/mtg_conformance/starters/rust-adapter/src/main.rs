//! An adapter for mtg-conformance. It translates between the runner and an engine.

mod toy_engine;
mod wire;

use serde_json::{json, Value};
use toy_engine::{Card, Game, Player, KNOWN_CARDS};
use wire::{Calls, Reply, Stop};

#[derive(Default)]
struct Adapter {
    position: Value,
    game: Game,
}

fn main() -> std::io::Result<()> {
    wire::serve(Adapter::default)
}

impl Calls for Adapter {
    fn describe(&self) -> Value {
        // YOUR ENGINE: its name, and what it can do. Add "pass", "cast", "attack" and so on as it grows.
        json!({
            "name": "toy", "version": "0.1", "protocol": 1,
            "editions": ["2026"], "features": ["tokens", "counters"],
        })
    }

    fn place(&mut self, position: &Value) -> Reply {
        // YOUR ENGINE: start a new game in this position. Fire no triggers and do no state-based actions.
        (self.position, self.game) = (position.clone(), Game::default());
        for placed in items(&position["players"]) {
            let (life, poison) = (number(&placed["life"]), number(&placed["poison"]));
            let player = Player {
                life,
                poison,
                lost: false,
            };
            self.game.players.insert(text(&placed["id"]).into(), player);
        }
        for placed in items(&position["objects"]) {
            let card = make_card(placed)?;
            self.game.cards.insert(text(&placed["id"]).into(), card);
        }
        Ok(self.observe())
    }

    fn act(&mut self, action: &Value, _ask: &mut dyn FnMut(Value) -> Reply) -> Reply {
        // YOUR ENGINE: take the action, and run until a player has priority or the game is over.
        // Return Err(Stop::Refused(why)) if it is illegal. Put every decision to the runner, for instance:
        //   let kept = _ask(json!({"kind": "keep", "by": "p1", "options": ["c1", "c2"], "min": 1, "max": 1}))?;
        let kind = text(&action["kind"]);
        if kind != "begin" {
            return Err(lacking(kind));
        }
        self.game.perform_state_based_actions();
        Ok(self.observe())
    }
}

impl Adapter {
    fn observe(&self) -> Value {
        // YOUR ENGINE: read the game back. Leave out what it cannot report; never guess.
        let (mut players, mut left) = (Vec::new(), Vec::new());
        for (id, Player { life, poison, lost }) in &self.game.players {
            players.push(json!({ "id": id, "life": life, "poison": poison, "lost": lost }));
            left.extend((!lost).then_some(id));
        }
        let objects: Vec<Value> = items(&self.position["objects"])
            .iter()
            .filter_map(|each| Some(observe_card(each, self.game.cards.get(text(&each["id"]))?)))
            .collect();
        let result = match left[..] {
            [] => json!("draw"),
            [winner] => json!({ "winner": winner }),
            _ => json!("ongoing"),
        };
        json!({
            "turn": 0,
            "step": self.position["step"],
            "active": self.position["active"],
            "priority": (left.len() > 1).then_some(&self.position["active"]),
            "result": result,
            "players": players,
            "objects": objects,
            "stack": [],
        })
    }
}

fn make_card(placed: &Value) -> Result<Card, Stop> {
    let (name, face) = (text(&placed["card"]["name"]), &placed["card"]["faces"][0]);
    let (is_token, counters) = (placed["token"] == true, &placed["counters"]);
    if face.is_null() || !(is_token || KNOWN_CARDS.contains(&name)) {
        return Err(lacking(name));
    }
    let is_plain = items(&face["keywords"]).is_empty() && items(&face["supertypes"]).is_empty();
    if is_token && !(is_plain && face["types"] == json!(["Creature"])) {
        return Err(lacking(&format!("{name} token")));
    }
    for (kind, _) in counters.as_object().into_iter().flatten() {
        if kind != "+1/+1" && kind != "-1/-1" {
            return Err(lacking(&format!("{kind} counters")));
        }
    }
    let printed = |key: &str| text(&face[key]).parse::<i64>().ok();
    Ok(Card {
        zone: text(&placed["zone"]).into(),
        is_token,
        printed_size: printed("power").zip(printed("toughness")),
        tapped: placed["tapped"] == true,
        damage: number(&placed["damage"]),
        plus_counters: number(&counters["+1/+1"]),
        minus_counters: number(&counters["-1/-1"]),
    })
}

fn observe_card(placed: &Value, card: &Card) -> Value {
    let (power, toughness) = card.size().unzip();
    json!({
        "id": placed["id"],
        "name": placed["card"]["name"],
        "zone": card.zone,
        "owner": placed["owner"],
        "controller": placed[if card.zone == "battlefield" { "controller" } else { "owner" }],
        "power": power,
        "toughness": toughness,
        "tapped": card.tapped,
        "damage": card.damage,
        "counters": { "+1/+1": card.plus_counters, "-1/-1": card.minus_counters },
    })
}

fn lacking(what: &str) -> Stop {
    let (reason, missing) = (format!("the engine does not know {what}"), what.into());
    Stop::Unsupported { reason, missing }
}

// What is absent reads as empty, or as zero.

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}
