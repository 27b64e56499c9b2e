id: reflexive-trigger-goes-on-the-stack-separately
title: Paying for Sparktongue Dragon creates a second trigger, which targets and waits
why: The damage is not part of the first resolution. Players can respond once they know the target.
rules: [603.12]
editions: {from: 2019}
players:
  alice: {battlefield: [8 Mountain], hand: [Sparktongue Dragon]}
  bob: {}
script:
  - cast: Sparktongue Dragon
  - resolve: top
  - resolve: top
    choices: [{may: true}, {targets: [bob]}]
  - expect: {stack: [{ability: Sparktongue Dragon}], players: {bob: {life: 20}}}
  - resolve: top
expect:
  players: {bob: {life: 17}}
