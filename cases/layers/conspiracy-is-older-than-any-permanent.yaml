id: conspiracy-is-older-than-any-permanent
title: Humility takes away the haste that a conspiracy has given since the game began
why: A conspiracy that was never face down dates from the start of the game, so it applies before Humility.
rules: [613.7j]
editions: {from: 2019}
variant: conspiracy
cards:
  - name: Open Haste
    type: Conspiracy
    abilities:
      - kind: continuous
        zone: command
        what: {kind: filter, all: [Creature], controller: you}
        changes: [{kind: grant, keywords: [haste]}]
players:
  alice:
    battlefield: [{card: Grizzly Bears, timestamp: 1}, 2 Plains]
    hand: [Disenchant]
    command: [Open Haste]
  bob: {battlefield: [Humility]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [haste]}}}
  - {cast: Disenchant, targets: [Humility]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [haste]}, Humility: {zone: graveyard}}
