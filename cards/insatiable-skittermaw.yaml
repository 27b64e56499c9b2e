name: Insatiable Skittermaw
type: Creature - Insect Horror
cost: '{2}{B}'
pt: 2/2
keywords: [menace]
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: any_of
    of:
    - kind: compare
      left:
        kind: tally
        'on':
          event: moves
          subject:
            kind: filter
            all: [permanent]
            none: [Land]
          origin: battlefield
      relation: '>='
      right: 1
    - {kind: spell_was_warped}
