id: trample-stops-at-the-attacked-planeswalker
title: A trampler that attacks a planeswalker deals nothing to its controller
why: What gets past the blocker goes to the planeswalker, even beyond its loyalty.
rules: [702.19f, 702.19b]
editions: {from: 2014}
players:
  alice: {battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - attack: {Colossal Dreadmaw: Jace Beleren}
  - block: {Grizzly Bears: Colossal Dreadmaw}
  - advance: end_combat
    choices:
      - assign: {Grizzly Bears: 2, Jace Beleren: 4}
        source: Colossal Dreadmaw
        refuse: [{Grizzly Bears: 2, Jace Beleren: 3, bob: 1}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 20}}
