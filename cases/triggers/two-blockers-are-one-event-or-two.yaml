id: two-blockers-are-one-event-or-two
title: A double block is one event for bushido and two for flanking
why: >-
  One ability looks for becoming blocked and the other for each blocker, so there are three triggers in all.
rules: [700.1]
examples: [700.1/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Devoted Retainer, {card: Agility, attached_to: Devoted Retainer}]
  bob:
    battlefield: [Wall of Wood, Wall of Stone]
script:
  - attack: [Devoted Retainer]
  - block: {Wall of Wood: Devoted Retainer, Wall of Stone: Devoted Retainer}
    choices: [{order: [Devoted Retainer, Devoted Retainer, Devoted Retainer], optional: true}]
  - expect: {stack: 3}
  - resolve: all
expect:
  objects: {Devoted Retainer: {pt: 3/3}, Wall of Wood: {toughness: 2}, Wall of Stone: {toughness: 7}}
