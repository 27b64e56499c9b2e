id: commander-starts-at-forty
title: In Commander, 30 life is less than the starting total
why: >-
  Path of Bravery asks for the starting life total, which is 40 here.
rules: [119.1c]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 30
    battlefield: [Path of Bravery, Grizzly Bears]
  bob:
    life: 40
    battlefield: [Path of Bravery, Hill Giant]
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 4/4}}
