name: Fork
type: Instant
cost: '{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: copy_spell
    what: {kind: target}
    exceptions:
    - kind: set_colors
      colors: [red]
  targets:
  - fits:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
