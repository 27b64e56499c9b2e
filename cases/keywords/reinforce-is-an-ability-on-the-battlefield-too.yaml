id: reinforce-is-an-ability-on-the-battlefield-too
title: A creature whose only ability is reinforce still has an ability
why: It cannot be used there, but it keeps the creature from getting the Petroglyphs' bonus.
rules: [702.77b]
editions: {from: 2026}
cards: [{name: Eager Reserve, cost: "{W}", type: Creature - Soldier, pt: 1/2, text: "Reinforce 1—{W}"}]
players:
  alice: {battlefield: [Muraganda Petroglyphs, Eager Reserve]}
  bob: {}
expect:
  objects: {Eager Reserve: {pt: 1/2}}
