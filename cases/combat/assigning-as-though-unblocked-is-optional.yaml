id: assigning-as-though-unblocked-is-optional
title: Thorn Elemental may send its damage past a blocker, and Rhox may decline to
why: Each creature's controller chooses as it assigns, and the blockers deal their damage either way.
rules: [510.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Thorn Elemental, Rhox]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Thorn Elemental, Rhox]
  - block: {Grizzly Bears: Thorn Elemental, Gray Ogre: Rhox}
  - advance: end_combat
    choices: [{may: true, source: Thorn Elemental}, {may: false, source: Rhox}]
expect:
  objects: {Grizzly Bears: {damage: 0}, Gray Ogre: {zone: graveyard}, Thorn Elemental: {damage: 2}}
  players: {bob: {life: 13}}
