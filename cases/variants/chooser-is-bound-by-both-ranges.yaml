id: chooser-is-bound-by-both-ranges
title: An opponent who chooses for a spell must keep within their own range and its controller's
why: >-
  Carol's creature is beyond the caster's range and Dave's is beyond the chooser's.
rules: [801.5a]
examples: [801.5a/1]
editions: {from: 2026}
range_of_influence: 1
cards:
  - name: Cruel Choice
    cost: '{B}'
    type: Sorcery
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [opponent]}}]
        effects:
          - {kind: destroy, what: {kind: choose, of: {kind: filter, all: [Creature]}, by: {kind: target}}}
players:
  alice:
    battlefield: [Swamp, Gray Ogre]
    hand: [Cruel Choice]
  bob:
    battlefield: [Hill Giant]
  carol:
    battlefield: [Craw Wurm]
  dave:
    battlefield: [Grizzly Bears]
script:
  - cast: Cruel Choice
    targets: [bob]
  - resolve: top
    choices: [{pick: [Gray Ogre], by: bob, refuse: [[Craw Wurm], [Grizzly Bears]]}]
expect:
  objects: {Gray Ogre: {zone: graveyard}}
