id: escalate-charges-for-the-second-mode
title: Escalate adds its cost for each mode after the first
why: Three lands pay for one mode, and both take four.
rules: [702.120a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, Grizzly Bears], hand: [Borrowed Hostility, Forest]}
  bob: {}
script:
  - {cast: Borrowed Hostility, modes: [1, 2], targets: [Grizzly Bears, Grizzly Bears], illegal: true}
  - {cast: Borrowed Hostility, modes: [1], targets: [Grizzly Bears], legal: true}
  - play: Forest
  - {cast: Borrowed Hostility, modes: [1, 2], targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 5/2, has: [first strike]}}
