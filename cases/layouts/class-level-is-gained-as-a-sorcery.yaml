id: class-level-is-gained-as-a-sorcery
title: A Class's level bar is activated only as a sorcery
why: Not in combat, but in the main phase after it.
rules: [716.2a]
editions: {from: 2026}
start: {step: begin_combat}
players:
  alice: {battlefield: [3 Island, Wizard Class]}
  bob: {}
script:
  - {activate: Wizard Class, ability: 1, illegal: true}
  - advance: main2
  - {activate: Wizard Class, ability: 1}
expect:
  stack: 1
