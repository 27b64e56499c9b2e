name: Commander's Insignia
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: modify
    power:
      kind: command_casts
      of:
        kind: filter
        either:
        - kind: filter
          all: [commander]
          owner: you
        - kind: filter
          all: [commander]
          zone: hand
          owner: you
        - kind: filter
          all: [commander]
          zone: graveyard
          owner: you
        - kind: filter
          all: [commander]
          zone: exile
          owner: you
        - kind: filter
          all: [commander]
          zone: command
          owner: you
        - kind: filter
          all: [commander]
          zone: library
          owner: you
        - kind: filter
          all: [commander]
          zone: stack
          owner: you
        - kind: filter
          all: [commander]
          zone: sideboard
          owner: you
    toughness:
      kind: command_casts
      of:
        kind: filter
        either:
        - kind: filter
          all: [commander]
          owner: you
        - kind: filter
          all: [commander]
          zone: hand
          owner: you
        - kind: filter
          all: [commander]
          zone: graveyard
          owner: you
        - kind: filter
          all: [commander]
          zone: exile
          owner: you
        - kind: filter
          all: [commander]
          zone: command
          owner: you
        - kind: filter
          all: [commander]
          zone: library
          owner: you
        - kind: filter
          all: [commander]
          zone: stack
          owner: you
        - kind: filter
          all: [commander]
          zone: sideboard
          owner: you
