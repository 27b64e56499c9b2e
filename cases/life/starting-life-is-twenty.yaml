id: starting-life-is-twenty
title: Path of Bravery's bonus holds at 20 life and not at 19
why: >-
  In an ordinary game the starting life total is 20.
rules: [119.1]
editions: {from: 2026}
players:
  alice:
    life: 19
    battlefield: [Path of Bravery, Grizzly Bears]
  bob:
    battlefield: [Path of Bravery, Hill Giant]
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 4/4}}
