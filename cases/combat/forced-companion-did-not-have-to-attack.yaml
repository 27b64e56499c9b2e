id: forced-companion-did-not-have-to-attack
title: A creature that is needed only as company for a required attacker did not have to attack
why: >-
  The one legal attack has both creatures in it, but the requirement is on the Flunkies alone. Firkraag
  triggers once.
rules: [506.6, 508.1d]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag, tapped: true}, Mogg Flunkies, Grizzly Bears, Courtly Provocateur]
  bob: {}
script:
  - {activate: Courtly Provocateur, ability: 1, targets: [Mogg Flunkies]}
  - resolve: all
  - attack: [Mogg Flunkies, Grizzly Bears]
    refuse: [[Grizzly Bears], []]
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {+1/+1: 1}}}
  players: {alice: {hand: 1}, bob: {life: 15}}
