name: Goblin Charbelcher
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: remember
    what:
      kind: top_of
      until:
        kind: filter
        all: [Land]
  - kind: deal_damage
    amount:
      kind: times
      factor:
        kind: depending
        condition:
          kind: is
          of: remembered
          fits:
            kind: filter
            all: [Mountain]
        then: 2
        otherwise: 1
      of:
        kind: count
        of:
          kind: fitting
          of: remembered
          fits:
            kind: filter
            none: [Land]
    to: {kind: target}
  - {kind: move, what: remembered, to: library, position: bottom}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {mana: '{3}', tap: true}
