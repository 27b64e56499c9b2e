name: Case of the Gateway Express
type: Enchantment - Case
cost: '{1}{W}'
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
    source:
      kind: filter
      all: [Creature]
      controller: you
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: set_status, status: solved}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: all_of
    of:
    - kind: compare
      left:
        kind: count
        of:
          kind: filter
          all: [Creature]
          within:
            kind: involved
            'on': {event: attacks}
      relation: '>='
      right: 3
    - kind: not
      of: {kind: is_solved}
- kind: keyword
  name: solved
  abilities:
  - kind: continuous
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 1}
