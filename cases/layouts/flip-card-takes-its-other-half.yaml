id: flip-card-takes-its-other-half
title: A flipped permanent has its other name, types and size, and keeps its colour
why: Day of Destiny does nothing for Akki Lavarunner, but it makes the legendary 2/2 Tok-Tok a 4/4.
rules: [710.1b, 710.1c, 710.2]
examples: [710.2/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Akki Lavarunner, Day of Destiny]}
  bob: {}
script:
  - attack: [Akki Lavarunner]
  - advance: combat_damage
  - resolve: all
expect:
  objects: {Akki Lavarunner: {current_name: "Tok-Tok, Volcano Born", pt: 4/4, colors: [red], lacks: [haste]}}
  players: {bob: {life: 19}}
