id: change-of-controller-applies-before-other-entry-effects
title: A creature taken by Gather Specimens escapes its new controller's Kismet
why: >-
  An effect on who will control the permanent has to be applied first. Kismet then no longer fits, and
  nobody has a choice.
rules: [616.1b]
editions: {from: 2014}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: [Kismet, 6 Island]
    hand: [Gather Specimens]
script:
  - cast: Grizzly Bears
  - cast: Gather Specimens
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: bob, tapped: false}}
