id: transformed-spell-has-the-fronts-mana-value
title: A spell cast transformed has the mana value of its front face
why: The back has no cost, but Spell Snare can target it as a spell with mana value 2.
rules: [712.8c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], graveyard: [Baithook Angler]}
  bob: {battlefield: [Island], hand: [Spell Snare]}
script:
  - {cast: Baithook Angler, costs: [disturb]}
  - {cast: Spell Snare, targets: [Baithook Angler]}
  - resolve: all
expect:
  objects: {Baithook Angler: {zone: exile}}
