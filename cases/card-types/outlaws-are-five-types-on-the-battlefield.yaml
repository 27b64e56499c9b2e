id: outlaws-are-five-types-on-the-battlefield
title: Hellspur Brute is cheaper for an Assassin and a Rogue, and not for an outlaw card in the graveyard
why: >-
  Two outlaws take five mana down to three, and no further.
rules: [700.12, 700.12a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Royal Assassin, Bane Alley Blackguard, Grizzly Bears, 2 Mountain]
    hand: [Hellspur Brute, {card: Mountain, as: third}]
    graveyard: [{card: Royal Assassin, as: dead}]
  bob: {}
script:
  - cast: Hellspur Brute
    illegal: true
  - play: third
  - cast: Hellspur Brute
  - resolve: all
expect:
  objects: {Hellspur Brute: {zone: battlefield}}
