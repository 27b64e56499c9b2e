id: cycling-is-an-ability-on-the-battlefield-too
title: A creature whose only ability is cycling still has an ability
why: "The Petroglyphs boost creatures with no abilities: the Bears, and not the Plowbeast."
rules: [702.29b]
editions: {from: 2026}
players:
  alice: {battlefield: [Muraganda Petroglyphs, Yoked Plowbeast, Grizzly Bears]}
  bob: {}
expect:
  objects: {Yoked Plowbeast: {pt: 5/5}, Grizzly Bears: {pt: 4/4}}
