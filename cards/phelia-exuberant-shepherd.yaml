name: Phelia, Exuberant Shepherd
type: Legendary Creature - Dog
cost: '{1}{W}'
pt: 2/2
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: remember, what: result}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: battlefield, controller: owner}
      - kind: if
        condition:
          kind: exists
          of:
            kind: involved
            'on': {event: moves, player: you, destination: battlefield}
            span: this_way
        effects:
        - {kind: put_counters, counter: +1/+1}
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
      but: self
    least: 0
  'on':
  - {event: attacks, subject: self}
