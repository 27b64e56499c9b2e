id: ward-x-is-worked-out-on-resolution
title: The X of a ward cost is worked out when the trigger resolves
why: Bob has 5 life as ward triggers and 2 as it resolves, so Alice's two lands pay.
rules: [702.21b]
editions: {from: 2026}
cards:
  - {name: Wary Sage, cost: "{U}", type: Creature - Wizard, pt: 1/1, text: "This creature has ward {X}, where X is your life total."}
players:
  alice: {battlefield: [4 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {life: 5, battlefield: [Wary Sage]}
script:
  - {cast: Shock, targets: [Wary Sage]}
  - {cast: Lightning Bolt, targets: [bob]}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Wary Sage: {zone: graveyard}}
  players: {bob: {life: 2}}
