id: triggered-ability-makes-a-continuous-effect
title: The trigger of Chandra's Spitfire gives it +3/+0 for the turn
why: >-
  A triggered ability creates its effect on resolving, as a spell does, and the effect then runs for its
  stated time.
rules: [611.2, 611.2a]
claims: [layers.origins]
editions: {from: 2000}
players:
  alice:
    battlefield: [Chandra's Spitfire, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: top
  - expect:
      objects: {Chandra's Spitfire: {pt: 1/3}}
      players: {bob: {life: 18}}
      stack: [{ability: Chandra's Spitfire}]
  - resolve: top
  - expect: {objects: {Chandra's Spitfire: {pt: 4/3}}}
  - advance: upkeep
expect:
  objects: {Chandra's Spitfire: {pt: 1/3}}
