id: reflexive-trigger-needs-the-action
title: Declining to pay for Sparktongue Dragon creates no second trigger
why: No target is ever chosen, as the part that has one never triggers.
rules: [603.12]
examples: [603.12/1]
editions: {from: 2019}
players:
  alice: {battlefield: [8 Mountain], hand: [Sparktongue Dragon]}
  bob: {}
script:
  - cast: Sparktongue Dragon
  - resolve: top
  - resolve: top
    choices: [{may: false}]
expect:
  stack: []
  objects: {Sparktongue Dragon: {zone: battlefield}}
