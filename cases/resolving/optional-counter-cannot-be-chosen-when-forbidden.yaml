id: optional-counter-cannot-be-chosen-when-forbidden
title: Sphinx-Bone Wand deals no damage under Solemnity
why: No counter can be put on it, so the option cannot be taken.
rules: [118.12, 614.17b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Sphinx-Bone Wand, counters: {charge: 3}}, Swamp], hand: [Dark Ritual]}
  bob: {battlefield: [Solemnity]}
script:
  - {cast: Dark Ritual, choices: [{targets: [bob]}]}
  - resolve: top
    choices: [{may: true, optional: true}]
expect:
  players: {bob: {life: 20}}
