name: The Elder Dragon War
type: Enchantment - Saga
cost: '{2}{R}{R}'
keywords: [read ahead]
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 2
    to:
      kind: together
      of:
      - kind: filter
        all: [Creature]
      - opponents
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 1}
  provided:
    kind: any_of
    of:
    - kind: not
      of:
        kind: is
        of: self
        fits:
          kind: filter
          all: [entered this turn]
    - kind: compare
      left: {kind: counters_on, counter: lore}
      relation: '='
      right: 1
- kind: triggered
  effects:
  - {kind: discard, amount: all, up_to: true}
  - {kind: draw, amount: result_amount}
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 2}
  provided:
    kind: any_of
    of:
    - kind: not
      of:
        kind: is
        of: self
        fits:
          kind: filter
          all: [entered this turn]
    - kind: compare
      left: {kind: counters_on, counter: lore}
      relation: '='
      right: 2
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Dragon
      type: Creature - Dragon
      pt: 4/4
      colors: [red]
      keywords: [flying]
  'on':
  - {event: counters_put, subject: self, counter: lore, reaching: 3}
  provided:
    kind: any_of
    of:
    - kind: not
      of:
        kind: is
        of: self
        fits:
          kind: filter
          all: [entered this turn]
    - kind: compare
      left: {kind: counters_on, counter: lore}
      relation: '='
      right: 3
