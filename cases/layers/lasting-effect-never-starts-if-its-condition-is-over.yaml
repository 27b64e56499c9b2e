id: lasting-effect-never-starts-if-its-condition-is-over
title: Sower of Temptation takes nothing if it dies before its trigger resolves
why: The time for which the effect would last is already over, so it does not begin at all.
rules: [611.2b]
examples: [611.2b/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [4 Island]
    hand: [Sower of Temptation]
  bob:
    battlefield: [Hill Giant, Mountain]
    hand: [Shock]
script:
  - cast: Sower of Temptation
  - resolve: top
    choices: [{targets: [Hill Giant]}]
  - cast: Shock
    targets: [Sower of Temptation]
  - resolve: all
expect:
  objects: {Sower of Temptation: {zone: graveyard}, Hill Giant: {controller: bob}}
