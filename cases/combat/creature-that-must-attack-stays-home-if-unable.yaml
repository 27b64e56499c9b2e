id: creature-that-must-attack-stays-home-if-unable
title: A creature that must attack stays home if it is tapped or has just arrived
why: The requirement holds only for a creature that could legally attack.
rules: [508.1d, 508.1a]
claims: [combat.must-attack]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Goblin Brigand, as: weary, tapped: true}
      - {card: Goblin Brigand, as: new, summoning_sick: true}
      - Hill Giant
  bob: {}
script:
  - attack: [Hill Giant]
    refuse: [[Hill Giant, weary], [Hill Giant, new]]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
