id: defining-ability-works-in-the-sideboard
title: A changeling in the sideboard is a Goblin card
why: >-
  A characteristic-defining ability works even outside the game.
rules: [400.11c, 604.3]
editions: {from: 2026}
cards:
  - name: Goblin Wish
    cost: '{R}'
    type: Sorcery
    text: You may reveal a Goblin card you own from outside the game and put it into your hand.
players:
  alice:
    battlefield: [Mountain]
    hand: [Goblin Wish]
    sideboard: [Woodland Changeling, Goblin Piker, Grizzly Bears]
  bob: {}
script:
  - cast: Goblin Wish
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Woodland Changeling], refuse: [[Grizzly Bears]]}]
expect:
  objects: {Woodland Changeling: {zone: hand}}
