name: Sneak Attack
type: Enchantment
cost: '{3}{R}'
abilities:
- kind: activated
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Creature, card]
          zone: hand
          owner: you
      to: battlefield
    - {kind: remember, what: result}
  - kind: apply
    what: remembered
    changes:
    - kind: grant
      keywords: [haste]
    duration: forever
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: sacrifice, what: remembered}
      'on':
      - {event: step, step: end}
  cost: {mana: '{R}'}
