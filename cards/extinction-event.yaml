name: Extinction Event
type: Sorcery
cost: '{3}{B}'
abilities:
- kind: spell
  effects:
  - kind: choose_option
    options: [odd, even]
  - kind: if
    condition: {kind: chose, option: even}
    effects:
    - kind: move
      what:
        kind: filter
        all: [Creature, even mana value]
      to: exile
    otherwise:
    - kind: move
      what:
        kind: filter
        all: [Creature]
        none: [even mana value]
      to: exile
