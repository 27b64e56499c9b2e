name: Archery Training
type: Enchantment - Aura
cost: '{W}'
abilities:
- kind: keyword
  name: enchant
  quality: {kind: filter, all: [Creature]}
- kind: triggered
  'on':
  - {event: step, step: upkeep, player: you}
  effects:
  - kind: may
    effects:
    - {kind: put_counters, counter: arrow}
- kind: continuous
  what: host
  changes:
  - kind: grant
    abilities:
    - kind: activated
      cost: {tap: true}
      targets:
      - fits: {kind: filter, all: [Creature], any: [attacking, blocking]}
      effects:
      - kind: deal_damage
        amount:
          kind: counters_on
          counter: arrow
          of: {kind: giver}
        to: {kind: target}
