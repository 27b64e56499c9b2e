id: sacrificed-source-keeps-deathtouch-and-lifelink
title: Mogg Fanatic sacrificed while wearing Basilisk Collar kills and gains life
why: >-
  The source is gone when its ability resolves, so it is taken as it last was on the battlefield, with both
  abilities.
rules: [702.2e, 702.15c]
editions: {from: 2014}
players:
  alice: {battlefield: [Mogg Fanatic, {card: Basilisk Collar, attached_to: Mogg Fanatic}]}
  bob: {battlefield: [Craw Wurm]}
script:
  - activate: Mogg Fanatic
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Mogg Fanatic: {zone: graveyard}, Craw Wurm: {zone: graveyard}}
  players: {alice: {life: 21}}
