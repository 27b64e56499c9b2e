id: losing-banding-takes-bands-with-other-too
title: A legend that loses banding no longer bands with other legends
why: >-
  The spell names plain banding only, and the special form goes with it. The attacking player assigns as
  usual.
rules: [702.22b]
editions: {from: 2014}
cards:
  - name: Sow Discord
    cost: "{U}"
    type: Instant
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature]}}]
        effects: [{kind: apply, what: {kind: target}, changes: [{kind: lose, keywords: [banding]}]}]
players:
  alice: {battlefield: [Craw Wurm, Island], hand: [Sow Discord]}
  bob: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Barktooth Warbeard: Craw Wurm}
  - {cast: Sow Discord, targets: [Jasmine Boreal]}
  - resolve: all
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 5, Barktooth Warbeard: 1}, source: Craw Wurm, by: alice}]
expect:
  objects: {Jasmine Boreal: {zone: graveyard}, Barktooth Warbeard: {damage: 1}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
