id: haunt-triggers-from-exile-when-the-haunted-creature-dies
title: A dead creature with haunt is exiled and waits for the creature that it haunts
why: The Hunter haunts the Bears. The Piker's death does nothing, and that of the Bears drains Bob.
rules: [702.55a, 702.55b, 702.55c, 113.6k]
examples: [113.6k/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Blind Hunter, 3 Mountain], hand: [3 Shock]}
  bob: {battlefield: [Grizzly Bears, Goblin Piker]}
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - {resolve: all, choices: [{targets: [Grizzly Bears]}]}
  - {cast: Shock, targets: [Goblin Piker]}
  - resolve: all
  - expect: {objects: {Blind Hunter: {zone: exile}, Goblin Piker: {zone: graveyard}}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{targets: [bob]}]}
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 22}, bob: {life: 18}}
