id: convert-needs-two-faces
title: Converting does nothing to a permanent with one face
why: >-
  The Bears have no other face, and are not turned face down instead. The Gargoyle has one.
rules: [701.28c]
editions: {from: 2026}
cards:
  - {name: Overturn, cost: "{1}", type: Sorcery, text: Convert each creature.}
players:
  alice: {battlefield: [Grizzly Bears, Thraben Gargoyle, Plains], hand: [Overturn]}
  bob: {}
script:
  - cast: Overturn
  - resolve: all
expect:
  objects: {Grizzly Bears: {face_up: true, colors: [green]}, Thraben Gargoyle: {pt: 4/2}}
