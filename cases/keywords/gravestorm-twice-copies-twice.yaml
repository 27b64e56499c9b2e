id: gravestorm-twice-copies-twice
title: Two instances of gravestorm each make their copies
why: One creature died, so the spell and a copy from each trigger gain 3 life.
rules: [702.69b]
editions: {from: 2026}
cards: [{name: Twin Dirge, cost: "{0}", type: Sorcery, text: "You gain 1 life.\nGravestorm, gravestorm"}]
players:
  alice: {battlefield: [Mountain, Grizzly Bears], hand: [Shock, Twin Dirge]}
  bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Twin Dirge
  - resolve: all
expect:
  players: {alice: {life: 23}}
  objects: {Grizzly Bears: {zone: graveyard}}
