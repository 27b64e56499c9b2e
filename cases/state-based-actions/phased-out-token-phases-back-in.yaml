id: phased-out-token-phases-back-in
title: A token that phases out returns in its controller's next untap step
why: Phasing out is no change of zone, so the token check passes it by.
rules: [704.5d, 702.26d]
editions: {from: 2019}
players:
  alice: {battlefield: [2 Island], hand: [Reality Ripple]}
  bob:
    battlefield:
      - {token: {name: Soldier, types: [Creature], subtypes: [Soldier], colors: [white], pt: 1/1}}
script:
  - cast: Reality Ripple
    targets: [Soldier]
  - resolve: top
  - expect: {objects: {Soldier: {phased_out: true}}}
  - advance: upkeep
expect:
  objects: {Soldier: {zone: battlefield, phased_out: false}}
  active: bob
