id: flickered-token-does-not-return
title: A token that is exiled and returned by one spell stays away
why: Once off the battlefield a token cannot come back, even before any check has had the chance to remove it.
rules: [111.8, 704.5d]
claims: [faq.token]
editions: {from: 2003}
players:
  alice:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}}
      - Soul Warden
      - 2 Plains
    hand: [Flicker of Fate]
  bob: {}
script:
  - cast: Flicker of Fate
    targets: [Soldier]
  - resolve: top
expect:
  objects: {Soldier: {zone: gone}}
  stack: []
  players: {alice: {battlefield: [Soul Warden, Plains, Plains], exile: []}}
