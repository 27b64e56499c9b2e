name: Beseech the Mirror
type: Sorcery
cost: '{1}{B}{B}{B}'
keywords: [bargain]
abilities:
- kind: spell
  effects:
  - kind: search
    fits:
      kind: filter
      all: [card]
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: exile}
  - {kind: shuffle}
  - kind: if
    condition:
      kind: all_of
      of:
      - {kind: paid, cost: bargain}
      - kind: is
        of: remembered
        fits:
          kind: filter
          either:
          - kind: filter
            none: [Land]
            bounds:
            - {stat: mana_value, relation: <=, amount: 4}
          - kind: filter
            all: [two faces]
    effects:
    - kind: cast
      what: remembered
      fits:
        kind: filter
        bounds:
        - {stat: mana_value, relation: <=, amount: 4}
  - {kind: move, what: remembered, to: hand}
