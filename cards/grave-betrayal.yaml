name: Grave Betrayal
type: Enchantment
cost: '{5}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: remember, what: subject}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: move
        what: remembered
        to: battlefield
        counters:
        - {counter: +1/+1}
        changes:
        - kind: set_colors
          colors: [black]
          add: true
        - kind: add_types
          types: [Zombie]
      'on':
      - {event: step, step: end}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: opponents
    origin: battlefield
    destination: graveyard
