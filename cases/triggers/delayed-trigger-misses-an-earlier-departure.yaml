id: delayed-trigger-misses-an-earlier-departure
title: A delayed trigger on leaving never triggers for a permanent that left before it was made
why: >-
  The sacrifice came before the ability resolved, so the event that it waits for is already past.
rules: [603.7a]
examples: [603.7a/1]
editions: {from: 2026}
cards:
  - name: Fading Idol
    cost: '{1}'
    type: Artifact Creature - Golem
    pt: 1/1
    text: '{T}: When this creature leaves the battlefield this turn, you gain 3 life.'
players:
  alice:
    battlefield: [{card: Fading Idol, as: early}, {card: Fading Idol, as: late}, Ashnod's Altar]
  bob: {}
script:
  - activate: early
  - activate: Ashnod's Altar
    choices: [{pick: [early]}]
  - resolve: all
  - expect: {objects: {early: {zone: graveyard}}, players: {alice: {life: 20}}}
  - activate: late
  - resolve: all
  - activate: Ashnod's Altar
  - resolve: all
expect:
  objects: {late: {zone: graveyard}}
  players: {alice: {life: 23}}
