id: until-end-of-combat-lasts-through-the-last-step
title: A bonus until end of combat is still there in the end of combat step, and gone after it
why: Such an effect ends with the phase, not when that step begins.
rules: [511.2, 500.5a]
editions: {from: 2014}
players:
  alice: {battlefield: [Murk Dwellers]}
  bob: {}
script:
  - attack: [Murk Dwellers]
  - advance: end_combat
  - expect: {objects: {Murk Dwellers: {pt: 4/2}}, players: {bob: {life: 16}}}
  - advance: main2
expect:
  objects: {Murk Dwellers: {pt: 2/2}}
