id: source-gone-before-its-activated-ability-phases-nothing-out
title: An activated ability that phases out until its source leaves does nothing if the source has left
why: >-
  The event that would end it has happened, so the creature stays.
rules: [610.4b]
editions: {from: 2026}
cards:
  - name: Stasis Box
    cost: '{2}'
    type: Artifact
    text: '{T}: Target creature phases out until this artifact leaves the battlefield.'
players:
  alice:
    battlefield: [Stasis Box]
  bob:
    battlefield: [Hill Giant, 2 Mountain]
    hand: [Shatter]
script:
  - activate: Stasis Box
    targets: [Hill Giant]
  - cast: Shatter
    targets: [Stasis Box]
  - resolve: all
expect:
  objects: {Stasis Box: {zone: graveyard}, Hill Giant: {phased_out: false}}
