name: Searing Blaze
type: Instant
cost: '{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount:
      kind: depending
      condition:
        kind: compare
        left:
          kind: tally
          'on':
            event: moves
            subject:
              kind: filter
              all: [Land]
            player: you
            destination: battlefield
        relation: '>='
        right: 1
      then: 3
      otherwise: 1
    to: {kind: target}
    also:
    - kind: deal_damage
      amount:
        kind: depending
        condition:
          kind: compare
          left:
            kind: tally
            'on':
              event: moves
              subject:
                kind: filter
                all: [Land]
              player: you
              destination: battlefield
          relation: '>='
          right: 1
        then: 3
        otherwise: 1
      to: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      any: [player, Planeswalker]
  - fits:
      kind: filter
      all: [Creature]
      controller:
        kind: controller_of
        of: {kind: target}
