id: spliced-text-has-the-color-of-the-main-spell
title: Red text spliced onto a blue spell gets past protection from red
why: The spell stays blue and is the source of the damage, so it can target and kill the Knight.
rules: [702.47c, 201.5b]
examples: [702.47c/1, 201.5b/2]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, 2 Mountain], hand: [Reach Through Mists, Glacial Ray]}
  bob: {battlefield: [Silver Knight]}
script:
  - cast: Reach Through Mists
    costs: [splice]
    targets: [Silver Knight]
    choices: [{pick: [Glacial Ray], optional: true}]
  - resolve: all
expect:
  objects: {Silver Knight: {zone: graveyard}}
  players: {alice: {hand: [Glacial Ray, Plains]}}
