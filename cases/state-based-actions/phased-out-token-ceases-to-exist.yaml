id: phased-out-token-ceases-to-exist
title: A token that phases out never phases in
why: In these editions the check that removes stray tokens also takes phased-out ones.
rules: [704.5d, 702.25k]
editions: {from: 2003, until: 2014}
players:
  alice: {battlefield: [2 Island], hand: [Reality Ripple]}
  bob:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}}
script:
  - cast: Reality Ripple
    targets: [Soldier]
  - advance: upkeep
expect:
  objects: {Soldier: {zone: gone}}
  active: bob
  players: {bob: {battlefield: []}}
