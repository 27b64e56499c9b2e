id: bloodthirst-twice-adds-both-numbers
title: Each instance of bloodthirst adds its counters
why: Both apply as it enters, for 1 + 2 counters.
rules: [702.54c]
editions: {from: 2026}
cards:
  - {name: Thirsty Ogre, cost: "{0}", type: Creature - Ogre, pt: 1/1, text: "Bloodthirst 1, bloodthirst 2"}
players:
  alice: {battlefield: [Mountain], hand: [Shock, Thirsty Ogre]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - cast: Thirsty Ogre
  - resolve: all
expect:
  objects: {Thirsty Ogre: {counters: {+1/+1: 3}}}
  players: {bob: {life: 18}}
