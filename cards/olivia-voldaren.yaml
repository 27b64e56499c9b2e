name: Olivia Voldaren
type: Legendary Creature - Vampire
cost: '{2}{B}{R}'
pt: 3/3
keywords: [flying]
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: add_types
      types: [Vampire]
    duration: forever
  - {kind: put_counters, counter: +1/+1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      but: self
  cost: {mana: '{1}{R}'}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
    duration:
      kind: while
      condition:
        kind: all_of
        of:
        - present
        - kind: is
          of: self
          fits: {kind: filter, controller: you}
  targets:
  - fits:
      kind: filter
      all: [Vampire]
  cost: {mana: '{3}{B}{B}'}
