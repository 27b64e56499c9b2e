id: later-copy-effect-goes-beneath-earlier-effects
title: Bears that get +3/+3 and turn black, then copy Craw Wurm, are a black 9/7
why: Copying is applied first however late it happened, and the older effects are applied to the result.
rules: [613.1, 613.1a]
editions: {from: 2003}
players:
  alice:
    battlefield: [{card: Grizzly Bears, as: bears}, Island, Swamp, 3 Forest]
    hand: [Giant Growth, Deathlace, Cytoshape]
  bob: {battlefield: [{card: Craw Wurm, as: wurm}]}
script:
  - cast: Giant Growth
    targets: [bears]
  - resolve: all
  - cast: Deathlace
    targets: [bears]
  - resolve: all
  - cast: Cytoshape
    targets: [bears]
  - resolve: all
    choices: [{pick: [wurm]}]
expect:
  objects: {bears: {pt: 9/7, colors: [black], subtypes: [Wurm]}}
