// An adapter for mtg-conformance. It translates between the runner and an engine, and needs no packages.

import { Refused, Unsupported, serve } from "./wire.js"; // first, since it turns the console into the log
import * as engine from "./toy_engine.js";

class Adapter {
  describe() {
    // YOUR ENGINE: its name, and what it can do. Add "pass", "cast", "attack" and so on as it grows.
    return { name: "toy", version: "0.1", protocol: 1, editions: ["2026"], features: ["tokens", "counters"] };
  }

  place(position) {
    // YOUR ENGINE: start a new game in this position. Fire no triggers and do no state-based actions.
    this.position = position;
    this.game = {
      players: new Map(position.players.map(({ id, life, poison }) => [id, { life, poison, lost: false }])),
      cards: new Map(position.objects.map((placed) => [placed.id, makeCard(placed)])),
    };
    return this.observe();
  }

  async act(action, ask) {
    // YOUR ENGINE: take the action, and run until a player has priority or the game is over.
    // Throw new Refused("why") if it is illegal. Put every decision to the runner, for instance:
    //   const [kept] = await ask({ kind: "keep", by: "p1", options: ["c1", "c2"], min: 1, max: 1 });
    if (action.kind !== "begin") throw new Unsupported(`the engine cannot ${action.kind}`, action.kind);
    engine.performStateBasedActions(this.game);
    return this.observe();
  }

  observe() {
    // YOUR ENGINE: read the game back. Leave out what it cannot report; never guess.
    const players = [...this.game.players].map(([id, player]) => ({ id, ...player }));
    const left = players.filter((player) => !player.lost);
    return {
      turn: 0,
      step: this.position.step,
      active: this.position.active,
      priority: left.length > 1 ? this.position.active : null,
      result: left.length > 1 ? "ongoing" : left.length ? { winner: left[0].id } : "draw",
      players,
      objects: this.position.objects
        .filter((placed) => this.game.cards.has(placed.id))
        .map((placed) => observeCard(placed, this.game.cards.get(placed.id))),
      stack: [],
    };
  }
}

function makeCard({ card: { name, faces }, token, zone, tapped, damage, counters }) {
  const [face] = faces;
  if (!face || (!token && !engine.KNOWN_CARDS.has(name))) {
    throw new Unsupported(`the engine does not know ${name}`, name);
  }
  if (token && (face.keywords.length || face.supertypes.length || face.types.join() !== "Creature")) {
    throw new Unsupported("the engine knows only plain creature tokens", `${name} token`);
  }
  const { "+1/+1": plusCounters = 0, "-1/-1": minusCounters = 0, ...others } = counters;
  for (const kind of Object.keys(others)) {
    throw new Unsupported(`the engine does not know ${kind} counters`, `${kind} counters`);
  }
  const printedSize = "power" in face ? [Number(face.power), Number(face.toughness)] : undefined;
  return { zone, isToken: token, printedSize, tapped, damage, plusCounters, minusCounters };
}

function observeCard(placed, card) {
  const [power, toughness] = engine.size(card) ?? [null, null];
  return {
    id: placed.id,
    name: placed.card.name,
    zone: card.zone,
    owner: placed.owner,
    controller: card.zone === "battlefield" ? placed.controller : placed.owner,
    power,
    toughness,
    tapped: card.tapped,
    damage: card.damage,
    counters: { "+1/+1": card.plusCounters || undefined, "-1/-1": card.minusCounters || undefined },
  };
}

await serve(new Adapter());
