id: provoke-twice-triggers-twice
title: Two instances of provoke trigger separately
why: Each Hunter Sliver gives the attacker provoke, so its attack puts two abilities on the stack.
rules: [702.39b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Hunter Sliver, as: attacker}, Hunter Sliver]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {attack: [attacker], choices: [{targets: [Grizzly Bears], times: 2, optional: true}]}
expect:
  stack: 2
