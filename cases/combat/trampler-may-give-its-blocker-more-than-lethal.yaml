id: trampler-may-give-its-blocker-more-than-lethal
title: An 8/8 trampler gives a blocking Negator 6 and the player 2, but may not give the Negator only 4
why: >-
  The blocker is owed lethal damage before any goes to the player. Past that point the split is the
  attacking player's choice.
rules: [702.19b]
claims: [combat.trample-choice]
editions: {from: 2000}
players:
  alice: {battlefield: [Moss Kami, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Phyrexian Negator, 9 Swamp]}
script:
  - attack: [Moss Kami]
  - block: {Phyrexian Negator: Moss Kami}
  - {cast: Giant Growth, targets: [Moss Kami]}
  - advance: end_combat
    choices:
      - assign: {Phyrexian Negator: 6, bob: 2}
        source: Moss Kami
        refuse: [{Phyrexian Negator: 4, bob: 4}]
expect:
  objects: {Moss Kami: {damage: 5}, Phyrexian Negator: {zone: graveyard}}
  players: {bob: {life: 18, battlefield: [Swamp, Swamp, Swamp], graveyard: 7}}
