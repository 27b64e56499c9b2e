id: requirement-drafts-a-second-blocker
title: A creature that must block but cannot block alone forces another to block with it
why: >-
  The declaration has to meet as many requirements as any legal one could, and blocking with both meets one.
rules: [509.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Courtly Provocateur]}
  bob: {battlefield: [Mogg Flunkies, Grizzly Bears]}
script:
  - {activate: Courtly Provocateur, ability: 2, targets: [Mogg Flunkies]}
  - attack: [Hill Giant]
  - block: {Mogg Flunkies: Hill Giant, Grizzly Bears: Hill Giant}
    refuse: [{}, {Mogg Flunkies: Hill Giant}, {Grizzly Bears: Hill Giant}]
expect:
  objects: {Mogg Flunkies: {blocking: true}, Grizzly Bears: {blocking: true}}
