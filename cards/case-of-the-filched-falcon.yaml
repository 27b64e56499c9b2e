name: Case of the Filched Falcon
type: Enchantment - Case
cost: '{U}'
abilities:
- kind: triggered
  effects:
  - {kind: investigate}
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
          all: [Artifact]
          controller: you
      relation: '>='
      right: 3
    - kind: not
      of: {kind: is_solved}
- kind: keyword
  name: solved
  abilities:
  - kind: activated
    effects:
    - kind: put_counters
      counter: +1/+1
      amount: 4
      'on': {kind: target}
    - kind: apply
      what: {kind: target}
      changes:
      - kind: add_types
        types: [Bird, Creature]
      - {kind: set_size, power: 0, toughness: 0}
      - kind: grant
        keywords: [flying]
      duration: forever
    targets:
    - fits:
        kind: filter
        all: [Artifact]
        none: [Creature]
    cost: {mana: '{2}{U}', sacrifice: self}
