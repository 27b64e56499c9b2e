id: requirement-drafts-an-escort
title: A creature that must attack but cannot attack alone forces another to attack with it
why: >-
  The declaration has to meet as many requirements as any legal one could, and attacking with both meets
  one.
rules: [508.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [Mogg Flunkies, Grizzly Bears, Courtly Provocateur]}
  bob: {}
script:
  - {activate: Courtly Provocateur, ability: 1, targets: [Mogg Flunkies]}
  - attack: [Mogg Flunkies, Grizzly Bears]
    refuse: [[], [Grizzly Bears], [Mogg Flunkies]]
  - advance: end_combat
expect:
  players: {bob: {life: 15}}
