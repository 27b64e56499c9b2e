id: blockers-are-declared-all-at-once
title: Two creatures that cannot block alone block together, even on different attackers
why: >-
  The declaration is one act and is judged as a whole, so neither is ever the only blocker. Both are
  blocking before anyone has priority.
rules: [509.1, 509.1b, 506.5]
claims: [combat.one-declaration]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  bob: {battlefield: [Mogg Flunkies, Jackal Familiar]}
script:
  - attack: [Grizzly Bears, Llanowar Elves]
  - block: {Mogg Flunkies: Grizzly Bears, Jackal Familiar: Llanowar Elves}
    refuse: [{Mogg Flunkies: Grizzly Bears}, {Jackal Familiar: Llanowar Elves}]
  - expect:
      stack: []
      objects: {Mogg Flunkies: {blocking: true}, Jackal Familiar: {blocking: true}}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: graveyard}}
