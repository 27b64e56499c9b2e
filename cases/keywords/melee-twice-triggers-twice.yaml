id: melee-twice-triggers-twice
title: Two instances of melee each give the bonus
why: Adriana gives a second one, and one opponent is attacked.
rules: [702.121b]
editions: {from: 2026}
players:
  alice: {battlefield: [Wings of the Guard, "Adriana, Captain of the Guard"]}
  bob: {}
script:
  - attack: [Wings of the Guard]
  - resolve: all
expect:
  objects: {Wings of the Guard: {pt: 3/3}}
