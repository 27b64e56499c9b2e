id: hexproof-stops-only-opponents
title: Gladecover Scout can be targeted by its controller and by nothing of the opponent's
why: Hexproof shuts out the opponent's spells and abilities alike.
rules: [702.11b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Gladecover Scout, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [Prodigal Sorcerer, Mountain]
    hand: [Shock]
script:
  - cast: Giant Growth
    targets: [Gladecover Scout]
  - resolve: all
  - cast: Shock
    targets: [Gladecover Scout]
    illegal: true
  - activate: Prodigal Sorcerer
    targets: [Gladecover Scout]
    illegal: true
  - cast: Shock
    targets: [alice]
  - activate: Prodigal Sorcerer
    targets: [alice]
  - resolve: all
expect:
  objects: {Gladecover Scout: {pt: 4/4, damage: 0}}
  players: {alice: {life: 17}}
