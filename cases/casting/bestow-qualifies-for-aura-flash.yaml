id: bestow-qualifies-for-aura-flash
title: With flash for Auras, a bestow card can be cast in the upkeep only by bestowing it
why: The caster may count on a choice made while casting, here the one that turns the card into an Aura spell.
rules: [601.3b]
examples: [601.3b/1]
editions: {from: 2019}
start: {step: upkeep}
players:
  alice: {battlefield: [Sigarda's Aid, Grizzly Bears, 2 Mountain], hand: [Nyxborn Rollicker]}
  bob: {}
script:
  - cast: Nyxborn Rollicker
    illegal: true
  - cast: Nyxborn Rollicker
    costs: [bestow]
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Nyxborn Rollicker: {attached_to: Grizzly Bears}, Grizzly Bears: {pt: 3/3}}
