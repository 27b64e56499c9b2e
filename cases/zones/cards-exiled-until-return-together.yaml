id: cards-exiled-until-return-together
title: Creatures held by two Banisher Priests that die together return together
why: >-
  Both come back in one event, so each Soul Warden sees the other enter. One after the other would give one
  life.
rules: [610.3d]
examples: [610.3d/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [10 Plains]
    hand: [{card: Banisher Priest, as: one}, {card: Banisher Priest, as: two}, Day of Judgment]
  bob:
    battlefield: [Soul Warden, Essence Warden]
script:
  - cast: one
  - resolve: all
    choices: [{targets: [Soul Warden]}, {order: [Soul Warden, Essence Warden], optional: true}]
  - cast: two
  - resolve: all
  - expect: {players: {bob: {life: 23, exile: 2}}}
  - cast: Day of Judgment
  - resolve: all
    choices: [{order: [Soul Warden, Essence Warden], optional: true}]
expect:
  players: {bob: {life: 25, battlefield: 2}}
