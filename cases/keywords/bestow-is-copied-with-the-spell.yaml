id: bestow-is-copied-with-the-spell
title: A copy of a bestowed spell is a bestowed Aura too
why: The copy becomes a token that enchants the Bears as the card does.
rules: [702.103c]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain, Grizzly Bears, Lithoform Engine], hand: [Nyxborn Rollicker]}
  bob: {}
script:
  - {cast: Nyxborn Rollicker, costs: [bestow], targets: [Grizzly Bears]}
  - {activate: Lithoform Engine, ability: 3, targets: [Nyxborn Rollicker]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}}
