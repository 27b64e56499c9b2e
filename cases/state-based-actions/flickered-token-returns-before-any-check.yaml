id: flickered-token-returns-before-any-check
title: A token that is exiled and returned by one spell comes back
why: >-
  In this edition only the state check removes a token, and there is none during a resolution. The ban on
  returning came later.
rules: [216.3, 420.4]
editions: {from: 2000, until: 2000}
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
  - resolve: all
expect:
  players: {alice: {life: 21, battlefield: 4, exile: []}}
