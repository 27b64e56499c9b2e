id: side-effect-of-mana-ability-is-immediate
title: Elves of Deep Shadow deals its damage at once, along with the mana
why: The damage is part of the mana ability, so it does not wait on the stack.
rules: [405.6c]
editions: {from: 2000}
players:
  alice: {battlefield: [Elves of Deep Shadow]}
  bob: {}
script:
  - activate: Elves of Deep Shadow
expect:
  stack: []
  priority: alice
  players: {alice: {life: 19, mana: B}}
