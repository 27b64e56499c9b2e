id: spell-without-legal-targets-does-nothing-at-all
title: Lightning Helix gains no life when its only target has left
why: With every target illegal the spell does not resolve, so even its untargeted part is lost.
rules: [608.2b]
examples: [608.2b/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain, Plains], hand: [Lightning Helix]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Lightning Helix
    targets: [Grizzly Bears]
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Lightning Helix: {zone: graveyard}}
  players: {alice: {life: 20}}
