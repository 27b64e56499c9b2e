name: Tainted Pact
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: repeat
    effects:
    - kind: move
      what: {kind: top_of}
      to: exile
      link: true
    - {kind: remember, what: result}
    - kind: if
      condition:
        kind: is
        of: remembered
        fits:
          kind: filter
          unlike:
            kind: filter
            same_name: {kind: filter, zone: exile, among: linked, but: remembered}
      effects:
      - kind: may
        effects:
        - {kind: move, what: remembered, to: hand}
        otherwise:
        - {kind: again}
