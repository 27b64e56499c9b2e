id: countered-copy-does-not-stay-on-the-library
title: A Mirari copy hit by Memory Lapse ceases to exist
why: >-
  The copy is sent to the top of the library, and the next check removes it. The original spell is
  untouched.
rules: [704.5e, 707.10a]
claims: [sbe.copy, cr704.copy]
editions: {from: 2003}
players:
  alice: {battlefield: [Mirari, Grizzly Bears, 4 Forest], hand: [Giant Growth], library: [Mountain]}
  bob: {battlefield: [2 Island], hand: [Memory Lapse]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: top
    choices: [{may: true}]
  - cast: Memory Lapse
    targets: [{copy: Giant Growth}]
  - resolve: top
  - expect: {stack: [Giant Growth], players: {alice: {library: [Mountain], graveyard: []}}}
  - resolve: top
expect:
  objects: {Grizzly Bears: {pt: 5/5}}
  players: {alice: {library: [Mountain], graveyard: [Giant Growth]}}
