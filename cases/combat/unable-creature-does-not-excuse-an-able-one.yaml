id: unable-creature-does-not-excuse-an-able-one
title: With one attacker allowed and all required, the creature that can attack alone has to
why: The Flunkies cannot be part of any legal attack, but one requirement can still be obeyed.
rules: [508.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [Mogg Flunkies, Grizzly Bears, Grand Melee]}
  bob: {battlefield: [Dueling Grounds]}
script:
  - attack: [Grizzly Bears]
    refuse: [[], [Mogg Flunkies]]
expect:
  objects: {Grizzly Bears: {attacking: true}, Mogg Flunkies: {attacking: false}}
