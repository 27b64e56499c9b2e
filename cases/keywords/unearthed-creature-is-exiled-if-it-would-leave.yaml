id: unearthed-creature-is-exiled-if-it-would-leave
title: An unearthed creature is exiled in place of returning to hand
why: Wherever it would go from the battlefield, it goes to exile.
rules: [702.84a]
editions: {from: 2026}
players:
  alice: {battlefield: [Swamp, Island], hand: [Unsummon], graveyard: [Dregscape Zombie]}
  bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - {cast: Unsummon, targets: [Dregscape Zombie]}
  - resolve: all
expect:
  objects: {Dregscape Zombie: {zone: exile}}
