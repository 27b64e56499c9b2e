id: speed-of-a-player-with-none-is-zero
title: An effect that asks for the speed of a player who has none gets 0
why: Alice gains 2 life and nothing more.
rules: [702.179f]
editions: {from: 2026}
cards:
  - {name: Idle Run, cost: "{W}", type: Sorcery, text: "You gain 2 life.\nYou gain life equal to your speed."}
players:
  alice: {battlefield: [Plains], hand: [Idle Run]}
  bob: {}
script:
  - cast: Idle Run
  - resolve: all
expect:
  players: {alice: {life: 22}}
