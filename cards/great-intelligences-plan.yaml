name: Great Intelligence's Plan
type: Sorcery
cost: '{4}{U}{B}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 3}
  - kind: villainous_choice
    options:
    - - {kind: discard, amount: 3, who: each}
    - - kind: may
        effects:
        - kind: cast
          what:
            kind: choose
            of:
              kind: filter
              all: [card]
              zone: hand
              owner: you
              unlike:
                kind: filter
                unlike:
                  kind: filter
                  either:
                  - kind: filter
                    all: [card]
                    none: [Land]
                  - kind: filter
                    all: [two faces]
          optional: false
          fits:
            kind: filter
            all: [spell]
            zone: stack
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
