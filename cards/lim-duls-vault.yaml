name: Lim-Dûl's Vault
type: Instant
cost: '{U}{B}'
abilities:
- kind: spell
  effects:
  - kind: repeat
    effects:
    - kind: may
      effects:
      - kind: move
        what: {kind: top_of, count: 5}
        to: library
        position: bottom
      - {kind: again}
      cost: {life: 1}
  - kind: remember
    what: {kind: top_of, count: 5}
  - {kind: shuffle}
  - {kind: move, what: remembered, to: library}
