id: morph-spell-is-judged-face-down
title: A cost reduction for white spells does not apply to a white card cast face down
why: The face-down spell is colourless, so it costs three lands despite Pearl Medallion.
rules: [702.37c]
editions: {from: 2026}
players:
  alice: {battlefield: [Pearl Medallion, 3 Plains], hand: [Daru Lancer]}
  bob: {}
script:
  - {cast: Daru Lancer, costs: [morph]}
  - resolve: all
expect:
  count: [{name: Plains, tapped: true, is: 3}]
