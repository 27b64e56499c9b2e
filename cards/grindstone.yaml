name: Grindstone
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - kind: repeat
    effects:
    - kind: mill
      amount: 2
      who: {kind: target}
    - kind: if
      condition:
        kind: compare
        left:
          kind: alike
          what: colors
          of:
            kind: involved
            'on': {event: mills}
            part: arrival
            span: this_way
        relation: '>='
        right: 2
      effects:
      - {kind: again}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {mana: '{3}', tap: true}
