name: Torment of Hailfire
type: Sorcery
cost: '{X}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: repeat
    effects:
    - kind: for_each
      of: opponents
      effects:
      - kind: may
        effects:
        - kind: pick
          options:
          - - kind: sacrifice
              what:
                kind: choose
                of:
                  kind: filter
                  all: [permanent]
                  none: [Land]
                by: each
          - - {kind: discard, who: each}
          who: each
        otherwise:
        - {kind: lose_life, amount: 3, who: each}
        who: each
      at_once: true
    times: x
