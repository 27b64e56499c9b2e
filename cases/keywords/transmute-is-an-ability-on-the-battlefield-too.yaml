id: transmute-is-an-ability-on-the-battlefield-too
title: A creature whose only ability is transmute still has an ability
why: It cannot be used there, but it keeps the creature from getting the Petroglyphs' bonus.
rules: [702.53b]
editions: {from: 2026}
cards: [{name: Guild Clerk, cost: "{U}", type: Creature - Human, pt: 1/1, text: "Transmute {1}{U}{U}"}]
players:
  alice: {battlefield: [Muraganda Petroglyphs, Guild Clerk]}
  bob: {}
expect:
  objects: {Guild Clerk: {pt: 1/1}}
