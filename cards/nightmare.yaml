name: Nightmare
type: Creature - Nightmare Horse
cost: '{5}{B}'
pt: '*/*'
keywords: [flying]
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Swamp]
        controller: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [Swamp]
        controller: you
  defining: true
