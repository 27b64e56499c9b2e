id: ring-bearer-is-legendary-and-evasive
title: The Ring-bearer is legendary and cannot be blocked by greater power
why: The Giant is too strong to block the Bears, and the Spider is not.
rules: [701.54a, 701.54c]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, Grizzly Bears], hand: [Birthday Escape]}
  bob: {battlefield: [Hill Giant, Giant Spider]}
script:
  - cast: Birthday Escape
  - resolve: all
  - attack: [Grizzly Bears]
  - {block: {Giant Spider: Grizzly Bears}, refuse: [{Hill Giant: Grizzly Bears}]}
expect:
  objects: {Grizzly Bears: {supertypes: [Legendary]}}
  players: {alice: {hand: 1}}
