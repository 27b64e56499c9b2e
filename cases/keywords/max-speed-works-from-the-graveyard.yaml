id: max-speed-works-from-the-graveyard
title: A max speed ability that is used from the graveyard works there
why: It is refused at speed 3, and draws a card at 4.
rules: [702.178b]
editions: {from: 2026}
players:
  alice: {speed: 3, battlefield: [4 Mountain], hand: [Shock], graveyard: [Goblin Surveyor]}
  bob: {}
script:
  - {activate: Goblin Surveyor, illegal: true}
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - activate: Goblin Surveyor
  - resolve: all
expect:
  objects: {Goblin Surveyor: {zone: exile}}
  players: {alice: {hand: 1}, bob: {life: 18}}
